import { EditorComponent, Remirror, useRemirror } from '@remirror/react';
import { DropCursorExtension } from 'remirror/extensions';

const extensions = () => [
  new DropCursorExtension({ color: '#e8590c', width: 3 }),
];

const content = `
  <p>Drag the label above into this text.</p>
  <p>The orange line shows where it will land.</p>
`;

export default function DropCursorExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Drop target">
      <strong
        draggable
        style={{ alignSelf: 'start', cursor: 'grab' }}
        onDragStart={(event) => event.dataTransfer.setData('text/plain', '★')}
      >
        ★ Drag me
      </strong>
      <EditorComponent />
    </Remirror>
  );
}
