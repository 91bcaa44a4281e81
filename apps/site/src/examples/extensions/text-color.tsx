import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { TextColorExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

// Each value has a shade for light backgrounds and one for dark.
const colors = {
  Red: 'light-dark(#c92a2a, #ff8787)',
  Green: 'light-dark(#237032, #69db7c)',
  Blue: 'light-dark(#1864ab, #74c0fc)',
};

const extensions = () => [new TextColorExtension({})];

const content = `
  <p>Select a word. The <span data-text-color-mark="${colors.Blue}">neutral</span> wire is already done.</p>
`;

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Wiring note controls">
      {Object.entries(colors).map(([name, color]) => (
        <CommandButton
          key={name}
          aria-pressed={active.textColor({ color })}
          command={(chain) =>
            active.textColor({ color })
              ? chain.toggleMark({ type: 'textColor' })
              : chain.setTextColor(color)
          }
        >
          {name}
        </CommandButton>
      ))}
      <CommandButton command={(chain) => chain.removeTextColor()}>
        No colour
      </CommandButton>
    </div>
  );
}

export default function TextColorExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Wiring note">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
