import { Remirror, useRemirror } from '@remirror/react';
import { DropCursorExtension } from 'remirror/extensions';

const extensions = () => [
  new DropCursorExtension({ color: '#e8590c', width: 3 }),
];

const content = `
  <p>Select a word, then drag it with the mouse.</p>
  <p>The orange line shows where it will land.</p>
`;

export default function DropCursorExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Sentence to rearrange"
    />
  );
}
