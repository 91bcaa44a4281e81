import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { SubExtension, SupExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

// Each mark excludes the other, so applying one replaces the other.
const markOverride = { excludes: 'sub sup' };

const extensions = () => [
  new SupExtension({ markOverride }),
  new SubExtension({ markOverride }),
];

const content =
  '<p>The plot is 40 m<sup>2</sup> and the tank holds 3 m3.</p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Measurements controls">
      <CommandButton
        aria-pressed={active.sup()}
        command={(chain) => chain.toggleSuperscript()}
      >
        Superscript
      </CommandButton>
      <CommandButton
        aria-pressed={active.sub()}
        command={(chain) => chain.toggleSubscript()}
      >
        Subscript
      </CommandButton>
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
