import {
  EditorComponent,
  Remirror,
  useMention,
  useRemirror,
} from '@remirror/react';
import { useEffect, useMemo, useState } from 'react';
import { MentionExtension } from 'remirror/extensions';
import { SuggestionMenu } from '../../example-parts/suggestion-menu.tsx';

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
  const { state, ...menu } = useMention({ items });

  useEffect(() => setQuery(state?.query.full.toLowerCase() ?? ''), [state]);

  return (
    <SuggestionMenu
      label="Topics"
      menu={menu}
      items={state ? items : []}
      labelOf={(item) => item.label}
    />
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
