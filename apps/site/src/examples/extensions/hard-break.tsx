import {
  EditorComponent,
  Remirror,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { HardBreakExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new HardBreakExtension()];

const content = '<p>Weekdays: 9 to 5<br>Saturday: 9 to 1</p>';

function Toolbar() {
  return (
    <div role="toolbar" aria-label="Opening hours controls">
      <CommandButton command={(chain) => chain.insertHardBreak()}>
        Line break
      </CommandButton>
    </div>
  );
}

function SavedHtml() {
  const { getHTML } = useHelpers(true);

  return <output aria-label="Saved HTML">{getHTML()}</output>;
}

export default function HardBreakExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Opening hours">
      <Toolbar />
      <EditorComponent />
      <SavedHtml />
    </Remirror>
  );
}
