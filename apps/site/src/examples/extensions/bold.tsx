import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { BoldExtension } from 'remirror/extensions';

const extensions = () => [new BoldExtension({})];

const content =
  '<p>The gate closes at <strong>six</strong>. Type **two stars** around a word of your own.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Notice controls">
      <button
        type="button"
        aria-pressed={active.bold()}
        onClick={() => chain.toggleBold().focus().run()}
      >
        Bold
      </button>
      <button
        type="button"
        onClick={() => chain.removeBold('all').focus().run()}
      >
        Remove all bold
      </button>
    </div>
  );
}

export default function BoldExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Notice">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
