import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useCommands,
  useEditorEvent,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { DiffExtension } from 'remirror/extensions';

const extensions = () => [new DiffExtension({})];

const content =
  '<p>Change this text and commit. Do it twice, then revert the first commit.</p>';

// The extension throws when the pointer enters uncommitted text. Claiming the event prevents that.
const claimHover = () => true;

function Toolbar() {
  const chain = useChainedCommands();
  const commands = useCommands();
  const commits = useHelpers(true).getCommits();
  useEditorEvent('hover', claimHover);

  return (
    <div role="toolbar" aria-label="Tracked text controls">
      <button
        type="button"
        onClick={() =>
          chain
            .commitChange(`Change ${commits.length + 1}`)
            .focus()
            .run()
        }
      >
        Commit
      </button>
      {commits.map((commit) => (
        <button
          key={commit.time}
          type="button"
          disabled={!commands.revertCommit.enabled(commit)}
          onClick={() => commands.revertCommit(commit)}
        >
          Revert “{commit.message}”
        </button>
      ))}
    </div>
  );
}

export default function DiffExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Tracked text">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
