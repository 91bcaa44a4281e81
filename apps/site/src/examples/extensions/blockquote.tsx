import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { BlockquoteExtension } from 'remirror/extensions';

const extensions = () => [new BlockquoteExtension()];

const content = `
  <blockquote><p>Can the delivery wait until Friday?</p></blockquote>
  <p>Yes. Start a line with &gt; and a space to quote it.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Reply controls">
      <button
        type="button"
        aria-pressed={active.blockquote()}
        onClick={() => chain.toggleBlockquote().focus().run()}
      >
        Quote
      </button>
    </div>
  );
}

export default function BlockquoteExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Reply">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
