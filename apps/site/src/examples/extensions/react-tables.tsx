import {
  TableComponents,
  TableExtension,
} from '@remirror/extension-react-tables';
import { EditorComponent, Remirror, useRemirror } from '@remirror/react';

const extensions = () => [new TableExtension({})];

const content = `
  <p>Click a cell to show the handles.</p>
  <table>
    <tr><th>Crop</th><th>Sow</th></tr>
    <tr><td>Peas</td><td>March</td></tr>
    <tr><td>Beans</td><td>May</td></tr>
  </table>
  <p></p>
`;

export default function ReactTablesExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Sowing calendar with handles"
      // The buttons of a row stand outside the table, and need the room.
      attributes={{ style: 'padding-inline: 40px 24px' }}
    >
      <EditorComponent />
      <TableComponents enableTableCellMenu={false} />
    </Remirror>
  );
}
