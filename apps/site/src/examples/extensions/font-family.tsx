import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { FontFamilyExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const fonts = {
  Serif: 'Georgia, serif',
  Sans: 'Arial, sans-serif',
  Mono: 'Courier New, monospace',
};

const extensions = () => [new FontFamilyExtension()];

const content =
  '<p>Select a few words and set them in <span style="font-family: Georgia, serif">another typeface</span>.</p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Type specimen controls">
      {Object.entries(fonts).map(([name, fontFamily]) => (
        <CommandButton
          key={name}
          aria-pressed={active.fontFamily({ fontFamily })}
          command={(chain) =>
            active.fontFamily({ fontFamily })
              ? chain.toggleMark({ type: 'fontFamily' })
              : chain.setFontFamily(fontFamily)
          }
        >
          {name}
        </CommandButton>
      ))}
      <CommandButton
        command={(chain) =>
          chain.removeMark({ type: 'fontFamily', expand: false })
        }
      >
        Default
      </CommandButton>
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
