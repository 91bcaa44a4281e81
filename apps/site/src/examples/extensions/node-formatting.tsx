import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { NodeFormattingExtension } from 'remirror/extensions';

const alignments = ['left', 'center', 'right'] as const;

const extensions = () => [new NodeFormattingExtension({})];

const content = `
  <p style="text-align: center">You are invited</p>
  <p>Align or indent the paragraph that holds the cursor.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Invitation controls">
      {alignments.map((alignment) => (
        <button
          key={alignment}
          type="button"
          aria-pressed={active.paragraph({ nodeTextAlignment: alignment })}
          onClick={() => chain.setTextAlignment(alignment).focus().run()}
        >
          {alignment}
        </button>
      ))}
      <button
        type="button"
        onClick={() => chain.decreaseIndent().focus().run()}
      >
        Outdent
      </button>
      <button
        type="button"
        onClick={() => chain.increaseIndent().focus().run()}
      >
        Indent
      </button>
    </div>
  );
}

export default function NodeFormattingExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Invitation">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
