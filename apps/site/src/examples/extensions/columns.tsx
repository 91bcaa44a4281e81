import {
  EditorComponent,
  Remirror,
  useAttrs,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { ColumnsExtension } from 'remirror/extensions';

const extensions = () => [new ColumnsExtension({})];

const content = `
  <p>Select both paragraphs and set them in columns. Text fills the first column, then runs on into the next.</p>
  <p>The browser balances the columns again whenever you type or the width changes.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const current = useAttrs(true).columns();

  function choose(count: number) {
    // Passing the current attributes unwraps, whatever the count was.
    if (current) chain.toggleColumns(current);
    if (Number(current?.count) !== count)
      chain.toggleColumns({ count, fill: 'balance', gap: '2em' });
    chain.focus().run();
  }

  return (
    <div role="toolbar" aria-label="Newsletter controls">
      {[2, 3].map((count) => (
        <button
          key={count}
          type="button"
          aria-pressed={Number(current?.count) === count}
          onClick={() => choose(count)}
        >
          {count} columns
        </button>
      ))}
    </div>
  );
}

export default function ColumnsExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Newsletter">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
