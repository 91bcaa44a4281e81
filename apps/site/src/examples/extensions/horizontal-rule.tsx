import { EditorComponent, Remirror, useRemirror } from '@remirror/react';
import { HorizontalRuleExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new HorizontalRuleExtension({})];

const content = `
  <p>The first scene ends.</p>
  <hr>
  <p>The second begins. Type three hyphens on an empty line.</p>
`;

function Toolbar() {
  return (
    <div role="toolbar" aria-label="Two scenes controls">
      <CommandButton command={(chain) => chain.insertHorizontalRule()}>
        Insert a rule
      </CommandButton>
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
