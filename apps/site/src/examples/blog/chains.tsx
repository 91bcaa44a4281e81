import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { useState } from 'react';
import { ToolButton } from '../../example-parts/tool-button.tsx';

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
      <ToolButton onClick={separately}>Three commands</ToolButton>
      <ToolButton onClick={chained}>One chain</ToolButton>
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
