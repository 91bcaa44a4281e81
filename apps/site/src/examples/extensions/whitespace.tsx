import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { HardBreakExtension, WhitespaceExtension } from 'remirror/extensions';

const extensions = () => [
  new WhitespaceExtension({ initialVisibility: true }),
  new HardBreakExtension(),
];

const content = `
  <p>This line ends in a break<br>and this one ends the paragraph.</p>
  <p></p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const { isWhitespaceVisible } = useHelpers(true);

  return (
    <div role="toolbar" aria-label="Proof controls">
      <button
        type="button"
        aria-pressed={isWhitespaceVisible()}
        onClick={() => chain.toggleWhitespace().focus().run()}
      >
        Show whitespace
      </button>
    </div>
  );
}

export default function WhitespaceExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Proof">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
