import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { ItalicExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';
import {
  StrictMarksExtension,
  withoutRules,
} from '../../example-parts/strict-marks.ts';

const extensions = () => [
  new ItalicExtension(withoutRules()),
  new StrictMarksExtension(),
];

const content =
  '<p>The robin is <em>Erithacus rubecula</em>. Type _one_ to slant it. Both snake_case_name and 2*3*4 stay as typed.</p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Field note controls">
      <CommandButton
        aria-pressed={active.italic()}
        command={(chain) => chain.toggleItalic()}
      >
        Italic
      </CommandButton>
    </div>
  );
}

export default function ItalicExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Field note">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
