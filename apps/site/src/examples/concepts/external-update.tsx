import { Remirror, useRemirror } from '@remirror/react';
import { BoldExtension } from 'remirror/extensions';

const extensions = () => [new BoldExtension({})];

const TEMPLATE =
  '<p><strong>Steps:</strong></p><p><strong>Expected result:</strong></p>';

export default function Editor() {
  const { manager, state, getContext } = useRemirror({
    extensions,
    content: '<p>My own words.</p>',
    stringHandler: 'html',
  });

  // These buttons are outside <Remirror>, where its hooks do not work.
  const replace = () => getContext()?.commands.setContent(TEMPLATE);
  const open = () =>
    manager.view.updateState(manager.createState({ content: TEMPLATE }));
  const undo = () => getContext()?.commands.undo();

  return (
    <>
      <div role="toolbar" aria-label="Template">
        <button type="button" onClick={replace}>
          Replace the content
        </button>
        <button type="button" onClick={open}>
          Open as a new document
        </button>
        <button type="button" onClick={undo}>
          Undo
        </button>
      </div>
      <Remirror manager={manager} initialContent={state} label="Report" />
    </>
  );
}
