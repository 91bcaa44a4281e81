import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { ItalicExtension } from 'remirror/extensions';

const extensions = () => [new ItalicExtension()];

const content =
  '<p>The robin is <em>Erithacus rubecula</em>. Try typing _one_, then snake_case_name, then 2*3*4.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Field note controls">
      <button
        type="button"
        aria-pressed={active.italic()}
        onClick={() => chain.toggleItalic().focus().run()}
      >
        Italic
      </button>
    </div>
  );
}

export default function ItalicExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Field note">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
