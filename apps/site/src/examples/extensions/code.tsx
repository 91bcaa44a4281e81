import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { BoldExtension, CodeExtension } from 'remirror/extensions';

const extensions = () => [new CodeExtension(), new BoldExtension({})];

const content =
  '<p>Run <code>npm test</code> before you <strong>push</strong>. Making bold text code removes the bold.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Instructions controls">
      <button
        type="button"
        aria-pressed={active.code()}
        onClick={() => chain.toggleCode().focus().run()}
      >
        Code
      </button>
      <button
        type="button"
        aria-pressed={active.bold()}
        disabled={active.code()}
        onClick={() => chain.toggleBold().focus().run()}
      >
        Bold
      </button>
    </div>
  );
}

export default function CodeExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Instructions">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
