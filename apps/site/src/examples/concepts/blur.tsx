import {
  Remirror,
  useCommands,
  useKeymap,
  useRemirror,
} from '@remirror/react';
import { useCallback, useState } from 'react';

function useBlurOnEscape() {
  const { blur } = useCommands();
  const leave = useCallback(() => {
    blur();
    return true;
  }, [blur]);
  useKeymap('Escape', leave);
}

const hooks = [useBlurOnEscape];

export default function Editor() {
  const { manager, state } = useRemirror({
    content: '<p>Click here, then press Escape.</p>',
    stringHandler: 'html',
  });
  const [focused, setFocused] = useState(false);

  return (
    <>
      <Remirror
        manager={manager}
        initialContent={state}
        label="Note"
        hooks={hooks}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      <output>{focused ? 'Focused' : 'Not focused'}</output>
    </>
  );
}
