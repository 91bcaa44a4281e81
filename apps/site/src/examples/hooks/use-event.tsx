import {
  EditorComponent,
  Remirror,
  useEditorEvent,
  useExtensionEvent,
  useRemirror,
} from '@remirror/react';
import { useCallback, useState } from 'react';
import { HistoryExtension } from 'remirror/extensions';

const content = '<p>Type something, then undo it with the keyboard.</p>';

function LastEvent() {
  const [message, setMessage] = useState('Nothing yet');

  // An event of the editor's element.
  useEditorEvent(
    'focus',
    useCallback(() => {
      setMessage('Focused');
      return false;
    }, []),
  );

  // An event of one extension.
  useExtensionEvent(
    HistoryExtension,
    'onUndo',
    useCallback(
      (success: boolean) =>
        setMessage(success ? 'Undone' : 'Nothing to undo'),
      [],
    ),
  );

  return <output aria-label="Last event">{message}</output>;
}

export default function UseEventExample() {
  const { manager, state } = useRemirror({ content, stringHandler: 'html' });

  return (
    <Remirror manager={manager} initialContent={state} label="Text to undo">
      <EditorComponent />
      <LastEvent />
    </Remirror>
  );
}
