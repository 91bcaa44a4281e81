import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { StrikeExtension } from 'remirror/extensions';

const extensions = () => [new StrikeExtension()];

const content =
  '<p>We meet on <s>Tuesday</s> Thursday. Type ~a word~ between tildes to cross it out.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Meeting time controls">
      <button
        type="button"
        aria-pressed={active.strike()}
        onClick={() => chain.toggleStrike().focus().run()}
      >
        Strikethrough
      </button>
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
