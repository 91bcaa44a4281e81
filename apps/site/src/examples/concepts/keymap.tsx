import {
  EditorComponent,
  Remirror,
  useCommands,
  useKeymap,
  useRemirror,
} from '@remirror/react';
import { useCallback, useState } from 'react';
import type { KeyBindingProps } from 'remirror';
import { BulletListExtension, HardBreakExtension } from 'remirror/extensions';

const extensions = () => [
  new BulletListExtension({}),
  new HardBreakExtension(),
];

function SendOnEnter() {
  const [sent, setSent] = useState('');
  const { resetContent } = useCommands();

  const send = useCallback(
    ({ state }: KeyBindingProps) => {
      // Deeper than a top-level paragraph means a list: leave Enter to it.
      if (state.selection.$from.depth > 1) return false;
      setSent(state.doc.textBetween(0, state.doc.content.size, ' ', ' '));
      resetContent();
      return true;
    },
    [resetContent],
  );
  useKeymap('Enter', send);

  return <output>{sent ? `Sent: ${sent}` : 'Nothing sent yet.'}</output>;
}

export default function Editor() {
  const { manager } = useRemirror({ extensions });

  return (
    <Remirror
      manager={manager}
      label="Message"
      placeholder="Enter sends, except in a list"
    >
      <EditorComponent />
      <SendOnEnter />
    </Remirror>
  );
}
