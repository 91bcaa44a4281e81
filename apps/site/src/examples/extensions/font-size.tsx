import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { FontSizeExtension } from 'remirror/extensions';

const extensions = () => [
  new FontSizeExtension({
    unit: 'px',
    defaultSize: '16px',
    increment: 2,
    min: 10,
    max: 40,
  }),
];

const content =
  '<p>Select a word and make it <span style="font-size: 24px">larger</span> or smaller.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const [[size]] = useHelpers(true).getFontSizeForSelection();

  return (
    <div role="toolbar" aria-label="Poster controls">
      <button
        type="button"
        disabled={size <= 10}
        onClick={() => chain.decreaseFontSize().focus().run()}
      >
        Smaller
      </button>
      <button
        type="button"
        disabled={size >= 40}
        onClick={() => chain.increaseFontSize().focus().run()}
      >
        Larger
      </button>
      <button
        type="button"
        onClick={() => chain.removeFontSize().focus().run()}
      >
        Reset
      </button>
      <output aria-label="Size">{size}px</output>
    </div>
  );
}

export default function FontSizeExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Poster">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
