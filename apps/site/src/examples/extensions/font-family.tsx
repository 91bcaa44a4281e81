import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { FontFamilyExtension } from 'remirror/extensions';

const fonts = {
  Serif: 'Georgia, serif',
  Sans: 'Arial, sans-serif',
  Mono: 'Courier New, monospace',
};

const extensions = () => [new FontFamilyExtension()];

const content =
  '<p>Select a few words and set them in <span style="font-family: Georgia, serif">another typeface</span>.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Type specimen controls">
      {Object.entries(fonts).map(([name, fontFamily]) => (
        <button
          key={name}
          type="button"
          aria-pressed={active.fontFamily({ fontFamily })}
          onClick={() => chain.setFontFamily(fontFamily).focus().run()}
        >
          {name}
        </button>
      ))}
      <button
        type="button"
        onClick={() =>
          chain
            .removeMark({ type: 'fontFamily', expand: false })
            .focus()
            .run()
        }
      >
        Default
      </button>
    </div>
  );
}

export default function FontFamilyExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Type specimen">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
