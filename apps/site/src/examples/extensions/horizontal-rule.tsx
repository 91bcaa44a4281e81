import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { HorizontalRuleExtension } from 'remirror/extensions';

const extensions = () => [new HorizontalRuleExtension({})];

const content = `
  <p>The first scene ends.</p>
  <hr>
  <p>The second begins. Type three hyphens on an empty line.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();

  return (
    <div role="toolbar" aria-label="Two scenes controls">
      <button
        type="button"
        onClick={() => chain.insertHorizontalRule().focus().run()}
      >
        Insert a rule
      </button>
    </div>
  );
}

export default function HorizontalRuleExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Two scenes">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
