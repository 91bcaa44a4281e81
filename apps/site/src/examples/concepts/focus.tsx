import {
  EditorComponent,
  Remirror,
  useCommands,
  useRemirror,
} from '@remirror/react';
import type { FocusType } from 'remirror';

const TARGETS: [label: string, position: FocusType][] = [
  ['Start', 'start'],
  ['End', 'end'],
  ['Everything', 'all'],
  ['Second word', { from: 5, to: 8 }],
];

function Buttons() {
  const { focus } = useCommands();

  return (
    <div role="toolbar" aria-label="Focus">
      {TARGETS.map(([label, position]) => (
        <button key={label} type="button" onClick={() => focus(position)}>
          {label}
        </button>
      ))}
    </div>
  );
}

export default function Editor() {
  const { manager, state } = useRemirror({
    content: '<p>One two three.</p>',
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Note">
      <Buttons />
      <EditorComponent />
    </Remirror>
  );
}
