import {
  EditorComponent,
  Remirror,
  useCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { ToolButton } from '../../example-parts/tool-button.tsx';

const content = '<p>Type, pause for a second, then type again.</p>';

function Toolbar() {
  const commands = useCommands();
  const { undoDepth, redoDepth } = useHelpers(true);

  return (
    <div role="toolbar" aria-label="Draft controls">
      <ToolButton
        disabled={undoDepth() === 0}
        onClick={() => commands.undo()}
      >
        Undo ({undoDepth()})
      </ToolButton>
      <ToolButton
        disabled={redoDepth() === 0}
        onClick={() => commands.redo()}
      >
        Redo ({redoDepth()})
      </ToolButton>
    </div>
  );
}

export default function HistoryExample() {
  const { manager, state } = useRemirror({ content, stringHandler: 'html' });

  return (
    <Remirror manager={manager} initialContent={state} label="Draft">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
