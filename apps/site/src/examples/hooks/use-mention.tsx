import {
  EditorComponent,
  FloatingWrapper,
  Remirror,
  useMention,
  useRemirror,
} from '@remirror/react';
import { useEffect, useMemo, useState } from 'react';
import { MentionExtension } from 'remirror/extensions';

const topics = ['baking', 'bicycles', 'birds', 'gardens'].map((id) => ({
  id,
  label: `#${id}`,
}));

const extensions = () => [
  new MentionExtension({
    matchers: [{ name: 'topic', char: '#' }],
    appendText: ' ',
    mentionTag: 'mark',
    suggestTag: 'u',
  }),
];

function Suggestions() {
  const [query, setQuery] = useState('');
  const items = useMemo(
    () => topics.filter(({ id }) => id.startsWith(query)),
    [query],
  );
  const { state, getMenuProps, getItemProps, indexIsSelected } = useMention({
    items,
  });

  useEffect(() => setQuery(state?.query.full.toLowerCase() ?? ''), [state]);

  return (
    <FloatingWrapper
      positioner="cursor"
      placement="bottom-start"
      enabled={state !== null}
      renderOutsideEditor
    >
      <div {...getMenuProps()} role="listbox" aria-label="Topics">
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

export default function UseMentionExample() {
  const { manager, state } = useRemirror({ extensions });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Post with topics"
      placeholder="Type #b to choose a topic."
    >
      <EditorComponent />
      <Suggestions />
    </Remirror>
  );
}
