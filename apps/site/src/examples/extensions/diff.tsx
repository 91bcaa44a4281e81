import {
  EditorComponent,
  Remirror,
  useEditorEvent,
  useHelpers,
  useRemirror,
  useRemirrorContext,
} from '@remirror/react';
import { DiffExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';
import { ToolButton } from '../../example-parts/tool-button.tsx';

const extensions = () => [new DiffExtension({})];

const content =
  '<p>Change this text and commit. Do it twice, then revert the first commit.</p>';

// The extension throws when the pointer enters uncommitted text. Claiming the event prevents that.
const claimHover = () => true;

interface DiffState {
  tracked: { uncommittedSteps: unknown[] };
}

function Toolbar() {
  const { commands, getPluginState } = useRemirrorContext();
  const commits = useHelpers(true).getCommits();
  const { tracked } = getPluginState<DiffState>('diff');
  useEditorEvent('hover', claimHover);

  return (
    <div role="toolbar" aria-label="Tracked text controls">
      <ToolButton
        disabled={tracked.uncommittedSteps.length === 0}
        onClick={() => commands.commitChange(`Change ${commits.length + 1}`)}
      >
        Commit
      </ToolButton>
      {commits.map((commit) => (
        <CommandButton
          key={commit.time}
          command={(chain) => chain.revertCommit(commit)}
        >
          Revert “{commit.message}”
        </CommandButton>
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
