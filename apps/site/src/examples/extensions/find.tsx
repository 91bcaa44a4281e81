import {
  EditorComponent,
  Remirror,
  useCommands,
  useEditorState,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { useEffect, useState } from 'react';
import type { FromToProps } from 'remirror';
import { FindExtension } from 'remirror/extensions';
import { ToolButton } from '../../example-parts/tool-button.tsx';

const extensions = () => [
  new FindExtension({
    decoration: { style: 'background: rgb(250 176 5 / 0.35)' },
    activeDecoration: { style: 'background: #f76707; color: #000' },
  }),
];

const content =
  '<p>The ferry leaves at noon. A later ferry runs on Fridays, and the last Ferry is at nine.</p>';

const REPLACEMENT = 'boat';

function Toolbar() {
  const commands = useCommands();
  const { findRanges } = useHelpers();
  const { doc, selection } = useEditorState();
  const [query, setQuery] = useState('ferry');
  const [matches, setMatches] = useState<FromToProps[]>([]);

  const current = matches.findIndex(
    ({ from, to }) => from === selection.from && to === selection.to,
  );
  const next = matches.find(({ from }) => from >= selection.to) ?? matches[0];

  // findRanges dispatches, so it runs after rendering, for each new document.
  useEffect(() => {
    const activeIndex = current < 0 ? undefined : current;
    setMatches(findRanges({ query, activeIndex }).ranges);
  }, [findRanges, query, current, doc]);

  return (
    <div role="toolbar" aria-label="Text to search controls">
      <label>
        Find
        <input
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </label>
      <ToolButton
        disabled={!next || next === matches[current]}
        onClick={() => next && commands.selectText(next)}
      >
        Next
      </ToolButton>
      <ToolButton
        disabled={!next || query === REPLACEMENT}
        onClick={() =>
          commands.findAndReplaceAll({ query, replacement: REPLACEMENT })
        }
      >
        Replace all with “{REPLACEMENT}”
      </ToolButton>
      <output aria-label="Matches">{matches.length} found</output>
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
