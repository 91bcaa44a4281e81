import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { BoldExtension, HeadingExtension } from 'remirror/extensions';

const extensions = () => [new BoldExtension({}), new HeadingExtension({})];

const content =
  '<p>One click makes three changes, and one undo takes them all back.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const commands = useCommands();
  const active = useActive();

  function makeTitle() {
    chain
      .selectText('start')
      .toggleHeading({ level: 3 })
      .insertText('Minutes: ')
      .selectText('end')
      .insertText(' (draft)')
      .focus()
      .run();
  }

  return (
    <div role="toolbar" aria-label="Minutes controls">
      <button
        type="button"
        disabled={active.heading()}
        onClick={() => makeTitle()}
      >
        Make it a title
      </button>
      <button
        type="button"
        disabled={!commands.undo.enabled()}
        onClick={() => commands.undo()}
      >
        Undo
      </button>
    </div>
  );
}

export default function UseChainedCommandsExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Minutes">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
