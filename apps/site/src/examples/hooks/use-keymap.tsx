import {
  EditorComponent,
  Remirror,
  useKeymap,
  useRemirror,
  useRemirrorContext,
} from '@remirror/react';
import { useCallback, useState } from 'react';
import type { KeyBindingProps } from 'remirror';
import { HardBreakExtension } from 'remirror/extensions';

const extensions = () => [new HardBreakExtension()];

function SendOnEnter() {
  const { clearContent } = useRemirrorContext();
  const [sent, setSent] = useState('');

  const send = useCallback(
    ({ state }: KeyBindingProps) => {
      const text = state.doc.textContent.trim();
      if (text) {
        setSent(text);
        clearContent();
      }
      // Handled, so the editor's own Enter does not split the paragraph.
      return true;
    },
    [clearContent],
  );

  useKeymap('Enter', send);

  return (
    <output aria-label="Sent">
      {sent ? `Sent: ${sent}` : 'Nothing sent yet'}
    </output>
  );
}

export default function UseKeymapExample() {
  const { manager, state } = useRemirror({ extensions });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Chat message"
      placeholder="Enter sends. Shift-Enter starts a new line."
    >
      <EditorComponent />
      <SendOnEnter />
    </Remirror>
  );
}
