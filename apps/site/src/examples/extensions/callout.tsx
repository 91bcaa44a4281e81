import {
  EditorComponent,
  Remirror,
  useActive,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { CalloutExtension } from 'remirror/extensions';

const types = ['info', 'success', 'warning', 'error'] as const;

const extensions = () => [new CalloutExtension({})];

const content = `
  <div data-callout-type="warning" data-callout-emoji="⚡"><p>Unplug the unit before you open it.</p></div>
  <p>Put the cursor here and choose a type.</p>
`;

function Toolbar() {
  const commands = useCommands();
  const active = useActive();

  function choose(type: (typeof types)[number]) {
    // Toggling to another type would nest one callout in the other.
    if (active.callout() && !active.callout({ type }))
      commands.updateCallout({ type });
    else commands.toggleCallout({ type });
    commands.focus();
  }

  return (
    <div role="toolbar" aria-label="Manual controls">
      {types.map((type) => (
        <button
          key={type}
          type="button"
          aria-pressed={active.callout({ type })}
          onClick={() => choose(type)}
        >
          {type}
        </button>
      ))}
    </div>
  );
}

export default function CalloutExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Manual">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
