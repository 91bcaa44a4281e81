import {
  EditorComponent,
  Remirror,
  useAttrs,
  useRemirror,
} from '@remirror/react';
import { ColumnsExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new ColumnsExtension({})];

const content = `
  <p>Select both paragraphs and set them in columns. Text fills the first column, then runs on into the next.</p>
  <p>The browser balances the columns again whenever you type or the width changes.</p>
`;

function Toolbar() {
  const current = useAttrs(true).columns();

  return (
    <div role="toolbar" aria-label="Newsletter controls">
      {[2, 3].map((count) => (
        <CommandButton
          key={count}
          aria-pressed={Number(current?.count) === count}
          command={(chain) => {
            // Passing the current attributes unwraps, whatever the count was.
            if (current) chain.toggleColumns(current);
            if (Number(current?.count) === count) return chain;
            return chain.toggleColumns({
              count,
              fill: 'balance',
              gap: '2em',
            });
          }}
        >
          {count} columns
        </CommandButton>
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
