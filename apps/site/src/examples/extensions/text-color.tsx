import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { TextColorExtension } from 'remirror/extensions';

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
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Wiring note controls">
      {Object.entries(colors).map(([name, color]) => (
        <button
          key={name}
          type="button"
          aria-pressed={active.textColor({ color })}
          onClick={() => chain.setTextColor(color).focus().run()}
        >
          {name}
        </button>
      ))}
      <button
        type="button"
        onClick={() => chain.removeTextColor().focus().run()}
      >
        No colour
      </button>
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
