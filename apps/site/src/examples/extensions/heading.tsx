import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { HeadingExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const levels = [2, 3, 4];

const extensions = () => [new HeadingExtension({ levels, defaultLevel: 2 })];

const content = `
  <h2>Flatbread</h2>
  <h3>Method</h3>
  <p>Type ## and a space at the start of a line.</p>
`;

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Recipe controls">
      {levels.map((level) => (
        <CommandButton
          key={level}
          aria-pressed={active.heading({ level })}
          command={(chain) => chain.toggleHeading({ level })}
        >
          Heading {level}
        </CommandButton>
      ))}
    </div>
  );
}

export default function HeadingExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Recipe">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
