import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { BlockquoteExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new BlockquoteExtension()];

const content = `
  <blockquote><p>Can the delivery wait until Friday?</p></blockquote>
  <p>Yes. Start a line with &gt; and a space to quote it.</p>
`;

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Reply controls">
      <CommandButton
        aria-pressed={active.blockquote()}
        command={(chain) => chain.toggleBlockquote()}
      >
        Quote
      </CommandButton>
    </div>
  );
}

export default function BlockquoteExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Reply">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
