import {
  EditorComponent,
  Remirror,
  useCommands,
  useEditorState,
  useRemirror,
} from '@remirror/react';
import type { MouseEvent } from 'react';
import { BoldExtension } from 'remirror/extensions';

const keepFocus = (event: MouseEvent) => event.preventDefault();

const extensions = () => [new BoldExtension({})];

const content = '<p>These buttons leave the focus in the editor.</p>';

function Toolbar() {
  const commands = useCommands();
  // useCommands never causes a render. This does, and so keeps enabled() current.
  useEditorState();

  return (
    <div role="toolbar" aria-label="Log entry controls">
      <button
        type="button"
        onMouseDown={keepFocus}
        onClick={() => commands.insertText('✓')}
      >
        Insert a tick
      </button>
      <button
        type="button"
        onMouseDown={keepFocus}
        onClick={() => commands.toggleBold()}
      >
        Bold
      </button>
      <button
        type="button"
        disabled={!commands.undo.enabled()}
        onMouseDown={keepFocus}
        onClick={() => commands.undo()}
      >
        Undo
      </button>
    </div>
  );
}

export default function UseCommandsExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Log entry">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
