import {
  EditorComponent,
  Remirror,
  useActive,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { TextCaseExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const casings = [
  'uppercase',
  'lowercase',
  'capitalize',
  'small-caps',
] as const;

const extensions = () => [new TextCaseExtension({})];

const content =
  '<p>Select me: <span data-text-case="uppercase">mind the step</span></p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Sign controls">
      {casings.map((casing) => (
        <CommandButton
          key={casing}
          aria-pressed={active.textCase({ casing })}
          command={(chain) =>
            active.textCase({ casing })
              ? chain.toggleMark({ type: 'textCase' })
              : chain.setTextCase(casing)
          }
        >
          {casing}
        </CommandButton>
      ))}
      <CommandButton
        command={(chain) => chain.removeMark({ type: 'textCase' })}
      >
        As typed
      </CommandButton>
    </div>
  );
}

function StoredText() {
  const { getText } = useHelpers(true);

  return <output aria-label="Stored text">Stored: {getText()}</output>;
}

export default function TextCaseExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Sign">
      <Toolbar />
      <EditorComponent />
      <StoredText />
    </Remirror>
  );
}
