import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { TextHighlightExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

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
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Revision notes controls">
      {Object.entries(pens).map(([name, highlight]) => (
        <CommandButton
          key={name}
          aria-pressed={active.textHighlight({ highlight })}
          command={(chain) =>
            active.textHighlight({ highlight })
              ? chain.toggleMark({ type: 'textHighlight' })
              : chain.setTextHighlight(highlight)
          }
        >
          {name}
        </CommandButton>
      ))}
      <CommandButton command={(chain) => chain.removeTextHighlight()}>
        Erase
      </CommandButton>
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
