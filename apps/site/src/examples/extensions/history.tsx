import {
  EditorComponent,
  Remirror,
  useCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';

const content = '<p>Type, pause for a second, then type again.</p>';

function Toolbar() {
  const commands = useCommands();
  const { undoDepth, redoDepth } = useHelpers(true);

  return (
    <div role="toolbar" aria-label="Draft controls">
      <button
        type="button"
        disabled={undoDepth() === 0}
        onClick={() => commands.undo()}
      >
        Undo ({undoDepth()})
      </button>
      <button
        type="button"
        disabled={redoDepth() === 0}
        onClick={() => commands.redo()}
      >
        Redo ({redoDepth()})
      </button>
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
