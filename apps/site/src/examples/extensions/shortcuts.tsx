import { Remirror, useRemirror } from '@remirror/react';
import { ShortcutsExtension } from 'remirror/extensions';

const extensions = () => [new ShortcutsExtension()];

const content =
  '<p>Type -- or ... or -&gt; or (c) or 1/2 here. Backspace restores what you typed.</p>';

export default function ShortcutsExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Typography" />
  );
}
