import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import {
  BulletListExtension,
  OrderedListExtension,
  TaskListExtension,
} from 'remirror/extensions';

const extensions = () => [
  new BulletListExtension({}),
  new OrderedListExtension(),
  new TaskListExtension(),
];

const content = `
  <ul data-task-list>
    <li data-task-list-item data-checked><p>Tent</p></li>
    <li data-task-list-item><p>Stove</p></li>
  </ul>
  <p>Start a line with -, 1. or [] and a space.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Packing list controls">
      <button
        type="button"
        aria-pressed={active.bulletList()}
        onClick={() => chain.toggleBulletList().focus().run()}
      >
        Bullets
      </button>
      <button
        type="button"
        aria-pressed={active.orderedList()}
        onClick={() => chain.toggleOrderedList().focus().run()}
      >
        Numbers
      </button>
      <button
        type="button"
        aria-pressed={active.taskList()}
        onClick={() => chain.toggleTaskList().focus().run()}
      >
        Tasks
      </button>
    </div>
  );
}

export default function ListExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Packing list">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
