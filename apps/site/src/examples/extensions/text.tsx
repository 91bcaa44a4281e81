import {
  EditorComponent,
  Remirror,
  useActive,
  useEditorState,
  useRemirror,
} from '@remirror/react';
import { BoldExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new BoldExtension({})];

const content = '<p>One sentence, <strong>three</strong> text nodes.</p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Sentence controls">
      <CommandButton
        aria-pressed={active.bold()}
        command={(chain) => chain.toggleBold()}
      >
        Bold
      </CommandButton>
    </div>
  );
}

function TextNodes() {
  const lines: string[] = [];

  useEditorState().doc.descendants((node, position) => {
    if (!node.isText) return;
    const marks = node.marks.map((mark) => mark.type.name);
    lines.push(
      `${position}: ${JSON.stringify(node.text)} ${marks.join(' ')}`,
    );
  });

  return <output aria-label="Text nodes">{lines.join('\n')}</output>;
}

export default function TextExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Sentence">
      <Toolbar />
      <EditorComponent />
      <TextNodes />
    </Remirror>
  );
}
