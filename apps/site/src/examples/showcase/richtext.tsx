import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { TableExtension, wysiwygPreset } from 'remirror/extensions';

const extensions = () => [
  ...wysiwygPreset(),
  new TableExtension({ resizable: false }),
];

const content = `
  <h2>Release checklist</h2>
  <ul data-task-list>
    <li data-task-list-item data-checked><p>Freeze the <code>main</code> branch</p></li>
    <li data-task-list-item><p>Write the <strong>changelog</strong></p></li>
  </ul>
  <blockquote><p>Ship on a morning, and never before a holiday.</p></blockquote>
  <p>Notes go here.</p>`;

const LEVELS = [1, 2, 3];

function BlockType() {
  const chain = useChainedCommands();
  const active = useActive();
  const current = LEVELS.find((level) => active.heading({ level })) ?? 0;

  const change = (level: number) =>
    (level ? chain.toggleHeading({ level }) : chain.convertParagraph())
      .focus()
      .run();

  return (
    <select
      aria-label="Block type"
      value={current}
      onChange={(event) => change(Number(event.target.value))}
    >
      <option value={0}>Paragraph</option>
      {LEVELS.map((level) => (
        <option key={level} value={level}>
          Heading {level}
        </option>
      ))}
    </select>
  );
}

function Toolbar() {
  const chain = useChainedCommands();
  const commands = useCommands();
  const active = useActive();
  const toggles = [
    {
      label: 'Bold',
      pressed: active.bold(),
      toggle: () => chain.toggleBold(),
    },
    {
      label: 'Italic',
      pressed: active.italic(),
      toggle: () => chain.toggleItalic(),
    },
    {
      label: 'Underline',
      pressed: active.underline(),
      toggle: () => chain.toggleUnderline(),
    },
    {
      label: 'Bullets',
      pressed: active.bulletList(),
      toggle: () => chain.toggleBulletList(),
    },
    {
      label: 'Tasks',
      pressed: active.taskList(),
      toggle: () => chain.toggleTaskList(),
    },
    {
      label: 'Quote',
      pressed: active.blockquote(),
      toggle: () => chain.toggleBlockquote(),
    },
  ];

  return (
    <div role="toolbar" aria-label="Formatting">
      <BlockType />
      {toggles.map(({ label, pressed, toggle }) => (
        <button
          key={label}
          type="button"
          aria-pressed={pressed}
          onClick={() => toggle().focus().run()}
        >
          {label}
        </button>
      ))}
      {active.table() ? (
        <button
          type="button"
          onClick={() => chain.addTableRowAfter().focus().run()}
        >
          Add row
        </button>
      ) : (
        <button
          type="button"
          onClick={() =>
            chain.createTable({ rowsCount: 2, columnsCount: 3 }).focus().run()
          }
        >
          Table
        </button>
      )}
      {/* Undo cannot be part of a chain. */}
      <button
        type="button"
        disabled={!commands.undo.enabled()}
        onClick={() => commands.undo()}
      >
        Undo
      </button>
    </div>
  );
}

export default function RichTextEditor() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Document">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
