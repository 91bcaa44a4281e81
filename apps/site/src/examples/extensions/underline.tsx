import {
  EditorComponent,
  Remirror,
  useActive,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { UnderlineExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new UnderlineExtension()];

const content = '<p>Sign <u>both</u> copies and keep one.</p>';

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Form instructions controls">
      <CommandButton
        aria-pressed={active.underline()}
        command={(chain) => chain.toggleUnderline()}
      >
        Underline
      </CommandButton>
    </div>
  );
}

function SavedHtml() {
  const { getHTML } = useHelpers(true);

  return <output aria-label="Saved HTML">{getHTML()}</output>;
}

export default function UnderlineExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Form instructions"
    >
      <Toolbar />
      <EditorComponent />
      <SavedHtml />
    </Remirror>
  );
}
