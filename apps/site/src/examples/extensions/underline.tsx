import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { UnderlineExtension } from 'remirror/extensions';

const extensions = () => [new UnderlineExtension()];

const content = '<p>Sign <u>both</u> copies and keep one.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Form instructions controls">
      <button
        type="button"
        aria-pressed={active.underline()}
        onClick={() => chain.toggleUnderline().focus().run()}
      >
        Underline
      </button>
    </div>
  );
}

function SavedHtml() {
  const { getHTML } = useHelpers(true);

  return <output aria-label="Saved HTML">{getHTML()}</output>;
}

export default function UnderlineExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Form instructions"
    >
      <Toolbar />
      <EditorComponent />
      <SavedHtml />
    </Remirror>
  );
}
