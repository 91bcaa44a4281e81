import { goToNextCell } from '@remirror/pm/tables';
import {
  EditorComponent,
  Remirror,
  useActive,
  useCommands,
  useEditorState,
  useKeymap,
  useRemirror,
} from '@remirror/react';
import { useCallback, useState } from 'react';
import type { KeyBindingProps } from 'remirror';
import {
  BlockquoteExtension,
  BoldExtension,
  BulletListExtension,
  CodeExtension,
  DropCursorExtension,
  HardBreakExtension,
  HeadingExtension,
  HorizontalRuleExtension,
  ImageExtension,
  ItalicExtension,
  StrikeExtension,
  TableExtension,
  TaskListExtension,
  TrailingNodeExtension,
  UnderlineExtension,
} from 'remirror/extensions';
import {
  checkboxMultipleLine,
  deleteBinLine,
  deleteColumn,
  deleteRow,
  insertColumnRight,
  insertRowBottom,
  mergeCellsHorizontal,
  separator,
  splitCellsHorizontal,
  strikethrough,
  table2,
  underline,
} from 'remirror/icons';
import { BlockType } from '../../example-parts/block-type.tsx';
import { TidyCodeBlockExtension } from '../../example-parts/code-blocks.ts';
import { CommandButton } from '../../example-parts/command-button.tsx';
import {
  BlockButtons,
  MarkButtons,
} from '../../example-parts/format-buttons.tsx';
import {
  HistoryButtons,
  IconToolbar,
  withIcon,
} from '../../example-parts/icon-toolbar.tsx';
import {
  LinkButton,
  LinkDetails,
  LinkForm,
} from '../../example-parts/link-controls.tsx';
import {
  StrictMarksExtension,
  withoutRules,
} from '../../example-parts/strict-marks.ts';
import { StrictOrderedListExtension } from '../../example-parts/strict-numbers.ts';
import { webLinks } from '../../example-parts/web-links.ts';

// What is not listed cannot be pasted in: no frames, fonts or colours.
const extensions = () => [
  new BlockquoteExtension(),
  new BulletListExtension({}),
  new StrictOrderedListExtension(),
  new TaskListExtension(),
  new HeadingExtension({}),
  new TidyCodeBlockExtension({ defaultLanguage: 'plain' }),
  new TableExtension({ resizable: false, tabKeyboardShortcuts: true }),
  new HorizontalRuleExtension({}),
  new HardBreakExtension(),
  new ImageExtension({}),
  webLinks(),
  new BoldExtension(withoutRules()),
  new ItalicExtension(withoutRules()),
  new StrikeExtension(withoutRules()),
  new StrictMarksExtension(),
  new UnderlineExtension(),
  new CodeExtension(),
  new DropCursorExtension({ color: 'currentColor' }),
  new TrailingNodeExtension({}),
];

const content = `
  <h2>Release checklist</h2>
  <ul data-task-list>
    <li data-task-list-item data-checked><p>Freeze the <code>main</code> branch</p></li>
    <li data-task-list-item><p>Write the <strong>changelog</strong>, as in <a href="https://example.org/style">the style guide</a></p></li>
  </ul>
  <blockquote><p>Ship on a morning, and never before a holiday.</p></blockquote>
  <p>Notes go here.</p>`;

function Toolbar({ onEditLink }: { onEditLink: () => void }) {
  const active = useActive();

  return (
    <IconToolbar label="Formatting">
      <HistoryButtons />
      <hr />
      <BlockType />
      <hr />
      <MarkButtons />
      <CommandButton
        {...withIcon(underline, 'Underline', 'Mod+U')}
        aria-pressed={active.underline()}
        command={(chain) => chain.toggleUnderline()}
      />
      <CommandButton
        {...withIcon(strikethrough, 'Strikethrough', 'Mod+D')}
        aria-pressed={active.strike()}
        command={(chain) => chain.toggleStrike()}
      />
      <LinkButton onEdit={onEditLink} />
      <hr />
      <BlockButtons />
      <CommandButton
        {...withIcon(checkboxMultipleLine, 'Tasks', 'Mod+Shift+7')}
        aria-pressed={active.taskList()}
        command={(chain) => chain.toggleTaskList()}
      />
      <CommandButton
        {...withIcon(table2, 'Table')}
        disabled={active.table()}
        command={(chain) =>
          chain.createTable({ rowsCount: 2, columnsCount: 3 })
        }
      />
      <CommandButton
        {...withIcon(separator, 'Divider')}
        command={(chain) => chain.insertHorizontalRule()}
      />
    </IconToolbar>
  );
}

function TableTools() {
  const { addTableRowAfter } = useCommands();

  // In the last cell, Tab would leave the editor. This adds a row instead.
  const addRowAtEnd = useCallback(
    ({ state, view }: KeyBindingProps) => {
      if (!view || goToNextCell(1)(state)) return false;
      addTableRowAfter();
      return goToNextCell(1)(view.state, view.dispatch);
    },
    [addTableRowAfter],
  );
  useKeymap('Tab', addRowAtEnd);

  return (
    <IconToolbar label="This table">
      <CommandButton
        {...withIcon(insertRowBottom, 'Add row')}
        command={(chain) => chain.addTableRowAfter()}
      />
      <CommandButton
        {...withIcon(insertColumnRight, 'Add column')}
        command={(chain) => chain.addTableColumnAfter()}
      />
      <CommandButton
        {...withIcon(deleteRow, 'Delete row')}
        command={(chain) => chain.deleteTableRow()}
      />
      <CommandButton
        {...withIcon(deleteColumn, 'Delete column')}
        command={(chain) => chain.deleteTableColumn()}
      />
      <CommandButton
        {...withIcon(mergeCellsHorizontal, 'Merge cells')}
        command={(chain) => chain.mergeTableCells()}
      />
      <CommandButton
        {...withIcon(splitCellsHorizontal, 'Split cell')}
        command={(chain) => chain.splitTableCell()}
      />
      <CommandButton
        {...withIcon(deleteBinLine, 'Delete table')}
        command={(chain) => chain.deleteTable()}
      />
    </IconToolbar>
  );
}

/** Holds the controls for what is at the cursor. */
function StatusBar({ onEditLink }: { onEditLink: () => void }) {
  const active = useActive();
  const { doc } = useEditorState();
  const text = doc.textBetween(0, doc.content.size, ' ');
  const words = text.match(/\S+/g)?.length ?? 0;

  return (
    <footer>
      {active.table() && <TableTools />}
      <LinkDetails onEdit={onEditLink} />
      <small>
        {words} {words === 1 ? 'word' : 'words'}
      </small>
    </footer>
  );
}

export default function RichTextEditor() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
    // Shows the selection while the link form has the focus.
    builtin: { persistentSelectionClass: 'kept-selection' },
  });
  const [isEditingLink, setEditingLink] = useState(false);
  const editLink = useCallback(() => setEditingLink(true), []);
  const closeLink = useCallback(() => setEditingLink(false), []);

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Document"
      onFocus={closeLink}
    >
      <Toolbar onEditLink={editLink} />
      <EditorComponent />
      {isEditingLink ? (
        <LinkForm onClose={closeLink} />
      ) : (
        <StatusBar onEditLink={editLink} />
      )}
    </Remirror>
  );
}
