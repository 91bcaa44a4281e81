import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { SubExtension } from 'remirror/extensions';

const extensions = () => [new SubExtension()];

const content =
  '<p>Water is H<sub>2</sub>O. Select the 2 in CO2 and lower it.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Formula controls">
      <button
        type="button"
        aria-pressed={active.sub()}
        onClick={() => chain.toggleSubscript().focus().run()}
      >
        Subscript
      </button>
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
