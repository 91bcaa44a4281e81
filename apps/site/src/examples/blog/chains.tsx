import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useCommands,
  useDocChanged,
  useRemirror,
} from '@remirror/react';
import { useCallback, useState } from 'react';

function Buttons() {
  const commands = useCommands();
  const chain = useChainedCommands();
  const [changes, setChanges] = useState(0);
  useDocChanged(useCallback(() => setChanges((count) => count + 1), []));

  function separately() {
    commands.insertText('a');
    commands.insertText('b');
    commands.insertText('c');
  }

  function chained() {
    chain.insertText('a').insertText('b').insertText('c').run();
  }

  return (
    <div role="toolbar" aria-label="Insert">
      <button type="button" onClick={separately}>
        Three commands
      </button>
      <button type="button" onClick={chained}>
        One chain
      </button>
      <output>Changes heard: {changes}</output>
    </div>
  );
}

export default function Editor() {
  const { manager } = useRemirror();

  return (
    <Remirror manager={manager} label="Letters">
      <Buttons />
      <EditorComponent />
    </Remirror>
  );
}
