import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { TextCaseExtension } from 'remirror/extensions';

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
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Sign controls">
      {casings.map((casing) => (
        <button
          key={casing}
          type="button"
          aria-pressed={active.textCase({ casing })}
          onClick={() => chain.setTextCase(casing).focus().run()}
        >
          {casing}
        </button>
      ))}
      <button
        type="button"
        onClick={() => chain.removeMark({ type: 'textCase' }).focus().run()}
      >
        As typed
      </button>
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
