import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { BoldExtension, CodeExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new CodeExtension(), new BoldExtension({})];

const content =
  '<p>Run <code>npm test</code> before you <strong>push</strong>. Making bold text code removes the bold.</p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Instructions controls">
      <CommandButton
        aria-pressed={active.code()}
        command={(chain) => chain.toggleCode()}
      >
        Code
      </CommandButton>
      <CommandButton
        aria-pressed={active.bold()}
        command={(chain) => chain.toggleBold()}
      >
        Bold
      </CommandButton>
    </div>
  );
}

export default function CodeExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Instructions">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
