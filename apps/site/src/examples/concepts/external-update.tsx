import { undoDepth } from '@remirror/pm/history';
import { Remirror, useRemirror } from '@remirror/react';
import { useState } from 'react';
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

  const [current, setCurrent] = useState(state);
  const isTemplate = current.doc.eq(
    manager.createState({ content: TEMPLATE }).doc,
  );
  const canUndo = undoDepth(current) > 0;

  // These buttons are outside <Remirror>, where its hooks do not work.
  const actions = [
    {
      label: 'Replace the content',
      enabled: !isTemplate,
      act: () => getContext()?.commands.setContent(TEMPLATE),
    },
    {
      label: 'Open as a new document',
      enabled: !isTemplate || canUndo,
      act: () =>
        manager.view.updateState(manager.createState({ content: TEMPLATE })),
    },
    {
      label: 'Undo',
      enabled: canUndo,
      act: () => getContext()?.commands.undo(),
    },
  ];

  return (
    <>
      <div role="toolbar" aria-label="Template">
        {actions.map(({ label, enabled, act }) => (
          <button
            key={label}
            type="button"
            disabled={!enabled}
            onClick={() => {
              act();
              // onChange does not hear of updateState.
              setCurrent(manager.view.state);
              manager.view.focus();
            }}
          >
            {label}
          </button>
        ))}
      </div>
      <Remirror
        manager={manager}
        initialContent={state}
        label="Report"
        onChange={({ state }) => setCurrent(state)}
      />
    </>
  );
}
