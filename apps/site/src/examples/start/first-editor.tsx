import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { BoldExtension, ItalicExtension } from 'remirror/extensions';

const extensions = () => [new BoldExtension({}), new ItalicExtension()];

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Formatting">
      <button
        type="button"
        aria-pressed={active.bold()}
        onClick={() => chain.toggleBold().focus().run()}
      >
        Bold
      </button>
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

export default function Editor() {
  const { manager, state } = useRemirror({
    extensions,
    content: '<p>Select a word and make it <strong>bold</strong>.</p>',
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Note">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
