import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { TableExtension } from 'remirror/extensions';

const extensions = () => [new TableExtension({ tabKeyboardShortcuts: true })];

const content = `
  <table>
    <tr><th>Crop</th><th>Sow</th></tr>
    <tr><td>Peas</td><td>March</td></tr>
    <tr><td>Beans</td><td>May</td></tr>
  </table>
  <p>Drag across cells to select them.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const commands = useCommands();
  const active = useActive();
  const outside = !active.table();

  return (
    <div role="toolbar" aria-label="Sowing calendar controls">
      <button
        type="button"
        disabled={!outside}
        onClick={() =>
          chain.createTable({ rowsCount: 2, columnsCount: 2 }).focus().run()
        }
      >
        New table
      </button>
      <button
        type="button"
        disabled={outside}
        onClick={() => chain.addTableRowAfter().focus().run()}
      >
        Add row
      </button>
      <button
        type="button"
        disabled={outside}
        onClick={() => chain.addTableColumnAfter().focus().run()}
      >
        Add column
      </button>
      <button
        type="button"
        disabled={outside}
        onClick={() => chain.deleteTableRow().focus().run()}
      >
        Delete row
      </button>
      <button
        type="button"
        disabled={!commands.mergeTableCells.enabled()}
        onClick={() => chain.mergeTableCells().focus().run()}
      >
        Merge cells
      </button>
    </div>
  );
}

export default function TablesExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Sowing calendar"
    >
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
