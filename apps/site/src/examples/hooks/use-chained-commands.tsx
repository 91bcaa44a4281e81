import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { BoldExtension, HeadingExtension } from 'remirror/extensions';
import { ToolButton } from '../../example-parts/tool-button.tsx';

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
      .run();
  }

  return (
    <div role="toolbar" aria-label="Minutes controls">
      <ToolButton disabled={active.heading()} onClick={() => makeTitle()}>
        Make it a title
      </ToolButton>
      <ToolButton
        disabled={!commands.undo.enabled()}
        onClick={() => commands.undo()}
      >
        Undo
      </ToolButton>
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
