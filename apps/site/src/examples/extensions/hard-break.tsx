import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { HardBreakExtension } from 'remirror/extensions';

const extensions = () => [new HardBreakExtension()];

const content = '<p>Weekdays: 9 to 5<br>Saturday: 9 to 1</p>';

function Toolbar() {
  const chain = useChainedCommands();

  return (
    <div role="toolbar" aria-label="Opening hours controls">
      <button
        type="button"
        onClick={() => chain.insertHardBreak().focus().run()}
      >
        Line break
      </button>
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
