import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { SubExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new SubExtension()];

const content =
  '<p>Water is H<sub>2</sub>O. Select the 2 in CO2 and lower it.</p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Formula controls">
      <CommandButton
        aria-pressed={active.sub()}
        command={(chain) => chain.toggleSubscript()}
      >
        Subscript
      </CommandButton>
    </div>
  );
}

export default function SubExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Formula">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
