import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { TextHighlightExtension } from 'remirror/extensions';

// Translucent, so that the text stays readable on light and dark backgrounds.
const pens = {
  Yellow: 'rgba(250, 176, 5, 0.4)',
  Green: 'rgba(64, 192, 87, 0.4)',
  Pink: 'rgba(230, 73, 128, 0.35)',
};

const extensions = () => [new TextHighlightExtension({})];

const content = `
  <p>Select <span data-text-highlight-mark="${pens.Yellow}">what matters</span> and pick a pen.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Revision notes controls">
      {Object.entries(pens).map(([name, highlight]) => (
        <button
          key={name}
          type="button"
          aria-pressed={active.textHighlight({ highlight })}
          onClick={() => chain.setTextHighlight(highlight).focus().run()}
        >
          {name}
        </button>
      ))}
      <button
        type="button"
        onClick={() => chain.removeTextHighlight().focus().run()}
      >
        Erase
      </button>
    </div>
  );
}

export default function TextHighlightExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Revision notes">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
