import {
  EditorComponent,
  FloatingWrapper,
  Remirror,
  useMentionAtom,
  useRemirror,
} from '@remirror/react';
import { useEffect, useMemo, useState } from 'react';
import { MentionAtomExtension } from 'remirror/extensions';

const teams = [
  { id: 'design', label: 'Design team' },
  { id: 'docs', label: 'Docs team' },
  { id: 'support', label: 'Support desk' },
];

const extensions = () => [
  new MentionAtomExtension({
    matchers: [{ name: 'team', char: '@', matchOffset: 0 }],
  }),
];

function Suggestions() {
  const [query, setQuery] = useState('');
  const items = useMemo(
    () => teams.filter(({ id }) => id.startsWith(query)),
    [query],
  );
  const { state, getMenuProps, getItemProps, indexIsSelected } =
    useMentionAtom({
      items,
      submitKeys: ['Enter', 'Tab'],
      dismissKeys: ['Escape'],
    });

  useEffect(() => setQuery(state?.query.full.toLowerCase() ?? ''), [state]);

  return (
    <FloatingWrapper
      positioner="cursor"
      placement="bottom-start"
      enabled={state !== null}
      renderOutsideEditor
    >
      <div {...getMenuProps()} role="listbox" aria-label="Teams">
        {items.map((item, index) => (
          <div
            key={item.id}
            {...getItemProps({ item, index })}
            role="option"
            tabIndex={-1}
            aria-selected={indexIsSelected(index)}
          >
            {item.label}
          </div>
        ))}
      </div>
    </FloatingWrapper>
  );
}

export default function UseMentionAtomExample() {
  const { manager, state } = useRemirror({ extensions });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Handover note"
      placeholder="Type @ to mention a team."
    >
      <EditorComponent />
      <Suggestions />
    </Remirror>
  );
}
