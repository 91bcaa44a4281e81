import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { SubExtension, SupExtension } from 'remirror/extensions';

// Each mark excludes the other, so applying one replaces the other.
const markOverride = { excludes: 'sub sup' };

const extensions = () => [
  new SupExtension({ markOverride }),
  new SubExtension({ markOverride }),
];

const content =
  '<p>The plot is 40 m<sup>2</sup> and the tank holds 3 m3.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Measurements controls">
      <button
        type="button"
        aria-pressed={active.sup()}
        onClick={() => chain.toggleSuperscript().focus().run()}
      >
        Superscript
      </button>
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

export default function SupExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Measurements">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
