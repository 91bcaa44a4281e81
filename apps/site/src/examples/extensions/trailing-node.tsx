import {
  EditorComponent,
  Remirror,
  useActive,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { HeadingExtension, TrailingNodeExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [
  new TrailingNodeExtension({}),
  new HeadingExtension({}),
];

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Outline controls">
      <CommandButton
        aria-pressed={active.heading()}
        command={(chain) => chain.toggleHeading({ level: 3 })}
      >
        Heading
      </CommandButton>
    </div>
  );
}

function SavedHtml() {
  const { getHTML } = useHelpers(true);

  return <output aria-label="Saved HTML">{getHTML()}</output>;
}

export default function TrailingNodeExample() {
  const { manager, state } = useRemirror({
    extensions,
    content: '<p>Make this last line a heading.</p>',
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Outline">
      <Toolbar />
      <EditorComponent />
      <SavedHtml />
    </Remirror>
  );
}
