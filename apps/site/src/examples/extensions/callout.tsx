import {
  EditorComponent,
  Remirror,
  useActive,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { CalloutExtension } from 'remirror/extensions';
import { ToolButton } from '../../example-parts/tool-button.tsx';

const types = ['info', 'success', 'warning', 'error'] as const;

const extensions = () => [new CalloutExtension({})];

const content = `
  <div data-callout-type="warning" data-callout-emoji="⚡"><p>Unplug the unit before you open it.</p></div>
  <p>Put the cursor here and choose a type.</p>
`;

function Toolbar() {
  const commands = useCommands();
  const active = useActive();

  // Toggling to another type would nest one callout in the other.
  const commandFor = (type: (typeof types)[number]) =>
    active.callout() && !active.callout({ type })
      ? commands.updateCallout
      : commands.toggleCallout;

  return (
    <div role="toolbar" aria-label="Manual controls">
      {types.map((type) => (
        <ToolButton
          key={type}
          aria-pressed={active.callout({ type })}
          disabled={!commandFor(type).enabled({ type })}
          onClick={() => commandFor(type)({ type })}
        >
          {type}
        </ToolButton>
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
