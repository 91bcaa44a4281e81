import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { useState } from 'react';

function Buttons() {
  const commands = useCommands();
  const chain = useChainedCommands();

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
    </div>
  );
}

export default function Editor() {
  const { manager } = useRemirror();
  const [changes, setChanges] = useState(0);

  return (
    <Remirror
      manager={manager}
      label="Letters"
      onChange={({ tr }) => {
        if (tr?.docChanged) setChanges((count) => count + 1);
      }}
    >
      <Buttons />
      <EditorComponent />
      <output>Changes heard: {changes}</output>
    </Remirror>
  );
}
