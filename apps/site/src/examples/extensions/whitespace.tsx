import { DecorationSet } from '@remirror/pm/view';
import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { HardBreakExtension, WhitespaceExtension } from 'remirror/extensions';
import { ToolButton } from '../../example-parts/tool-button.tsx';

/** The original marks whatever is typed, even while it is switched off. */
class QuietWhitespaceExtension extends WhitespaceExtension {
  override createDecorations() {
    return this.isWhitespaceVisible()
      ? super.createDecorations()
      : DecorationSet.empty;
  }
}

const extensions = () => [
  new QuietWhitespaceExtension({ initialVisibility: true }),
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
      <ToolButton
        aria-pressed={isWhitespaceVisible()}
        onClick={() => chain.toggleWhitespace().run()}
      >
        Show whitespace
      </ToolButton>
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
