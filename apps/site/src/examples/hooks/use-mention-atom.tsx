import {
  EditorComponent,
  Remirror,
  useMentionAtom,
  useRemirror,
} from '@remirror/react';
import { useEffect, useMemo, useState } from 'react';
import { MentionAtomExtension } from 'remirror/extensions';
import { SuggestionMenu } from '../../example-parts/suggestion-menu.tsx';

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
  const { state, ...menu } = useMentionAtom({
    items,
    submitKeys: ['Enter', 'Tab'],
    dismissKeys: ['Escape'],
  });

  useEffect(() => setQuery(state?.query.full.toLowerCase() ?? ''), [state]);

  return (
    <SuggestionMenu
      label="Teams"
      menu={menu}
      items={state ? items : []}
      labelOf={(item) => item.label}
    />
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
