import {
  EditorComponent,
  Remirror,
  useEditorEvent,
  useRemirror,
} from '@remirror/react';
import { useCallback, useState } from 'react';

const content = '<p>Click here, copy something, then click outside.</p>';

function LastEvents() {
  const [names, setNames] = useState<string[]>([]);
  const record = useCallback((event: Event) => {
    setNames((earlier) => [...earlier.slice(-4), event.type]);
    return false;
  }, []);

  useEditorEvent('focus', record);
  useEditorEvent('blur', record);
  useEditorEvent('copy', record);
  useEditorEvent('paste', record);

  return (
    <output aria-label="Events">
      Events: {names.join(', ') || 'none yet'}
    </output>
  );
}

export default function UseEditorEventExample() {
  const { manager, state } = useRemirror({ content, stringHandler: 'html' });

  return (
    <Remirror manager={manager} initialContent={state} label="Watched text">
      <EditorComponent />
      <LastEvents />
    </Remirror>
  );
}
