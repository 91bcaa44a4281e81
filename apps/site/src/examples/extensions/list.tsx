import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import {
  BulletListExtension,
  OrderedListExtension,
  TaskListExtension,
} from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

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
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Packing list controls">
      <CommandButton
        aria-pressed={active.bulletList()}
        command={(chain) => chain.toggleBulletList()}
      >
        Bullets
      </CommandButton>
      <CommandButton
        aria-pressed={active.orderedList()}
        command={(chain) => chain.toggleOrderedList()}
      >
        Numbers
      </CommandButton>
      <CommandButton
        aria-pressed={active.taskList()}
        command={(chain) => chain.toggleTaskList()}
      >
        Tasks
      </CommandButton>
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
