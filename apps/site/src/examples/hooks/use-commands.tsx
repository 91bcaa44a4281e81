import {
  EditorComponent,
  Remirror,
  useActive,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { BoldExtension } from 'remirror/extensions';
import { ToolButton } from '../../example-parts/tool-button.tsx';

const extensions = () => [new BoldExtension({})];

const content = '<p>These buttons leave the focus in the editor.</p>';

function Toolbar() {
  const commands = useCommands();
  // useCommands never causes a render. This does, and so keeps enabled() current.
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Log entry controls">
      <ToolButton onClick={() => commands.insertText('✓')}>
        Insert a tick
      </ToolButton>
      <ToolButton
        aria-pressed={active.bold()}
        onClick={() => commands.toggleBold()}
      >
        Bold
      </ToolButton>
      <ToolButton
        disabled={!commands.undo.enabled()}
        onClick={() => commands.undo()}
      >
        Undo
      </ToolButton>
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
