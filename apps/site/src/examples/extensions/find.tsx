import {
  EditorComponent,
  Remirror,
  useCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { useState } from 'react';
import { FindExtension } from 'remirror/extensions';

const extensions = () => [
  new FindExtension({
    alwaysFind: true,
    decoration: { style: 'background: rgb(250 176 5 / 0.35)' },
    activeDecoration: { style: 'background: #f76707; color: #000' },
  }),
];

const content =
  '<p>The ferry leaves at noon. A later ferry runs on Fridays, and the last Ferry is at nine.</p>';

function Toolbar() {
  const commands = useCommands();
  const { findRanges } = useHelpers();
  const [query, setQuery] = useState('ferry');
  const [result, setResult] = useState<{ index?: number; count: number }>();

  function search(text: string, index: number) {
    const { activeIndex, ranges } = findRanges({
      query: text,
      activeIndex: index,
    });
    setQuery(text);
    setResult({ index: activeIndex, count: ranges.length });
  }

  function replaceAll() {
    commands.findAndReplaceAll({ query, replacement: 'boat' });
    setResult(undefined);
  }

  return (
    <div role="toolbar" aria-label="Text to search controls">
      <label>
        Find
        <input
          value={query}
          onChange={(event) => search(event.target.value, 0)}
        />
      </label>
      <button
        type="button"
        onClick={() => search(query, (result?.index ?? -1) + 1)}
      >
        Next
      </button>
      <button type="button" onClick={() => replaceAll()}>
        Replace all with “boat”
      </button>
      <output aria-label="Matches">
        {result && `${result.count} found`}
      </output>
    </div>
  );
}

export default function FindExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Text to search">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
