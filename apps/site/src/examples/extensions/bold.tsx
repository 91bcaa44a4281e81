import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { BoldExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';
import {
  StrictMarksExtension,
  withoutRules,
} from '../../example-parts/strict-marks.ts';

const extensions = () => [
  new BoldExtension(withoutRules()),
  new StrictMarksExtension(),
];

const content =
  '<p>The gate closes at <strong>six</strong>. Type two stars on each side of a word of your own.</p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Notice controls">
      <CommandButton
        aria-pressed={active.bold()}
        command={(chain) => chain.toggleBold()}
      >
        Bold
      </CommandButton>
      <CommandButton command={(chain) => chain.removeBold('all')}>
        Remove all bold
      </CommandButton>
    </div>
  );
}

export default function BoldExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Notice">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
