import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { TableExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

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
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Sowing calendar controls">
      <CommandButton
        disabled={active.table()}
        command={(chain) =>
          chain.createTable({ rowsCount: 2, columnsCount: 2 })
        }
      >
        New table
      </CommandButton>
      <CommandButton command={(chain) => chain.addTableRowAfter()}>
        Add row
      </CommandButton>
      <CommandButton command={(chain) => chain.addTableColumnAfter()}>
        Add column
      </CommandButton>
      <CommandButton command={(chain) => chain.deleteTableRow()}>
        Delete row
      </CommandButton>
      <CommandButton command={(chain) => chain.mergeTableCells()}>
        Merge cells
      </CommandButton>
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
