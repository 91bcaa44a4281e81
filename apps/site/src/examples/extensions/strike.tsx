import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { StrikeExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';
import {
  StrictMarksExtension,
  withoutRules,
} from '../../example-parts/strict-marks.ts';

const extensions = () => [
  new StrikeExtension(withoutRules()),
  new StrictMarksExtension(),
];

const content =
  '<p>We meet on <s>Tuesday</s> Thursday. Type a word between two tildes to cross it out.</p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Meeting time controls">
      <CommandButton
        aria-pressed={active.strike()}
        command={(chain) => chain.toggleStrike()}
      >
        Strikethrough
      </CommandButton>
    </div>
  );
}

export default function StrikeExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Meeting time">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
