import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { HeadingExtension, TrailingNodeExtension } from 'remirror/extensions';

const extensions = () => [
  new TrailingNodeExtension({}),
  new HeadingExtension({}),
];

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Outline controls">
      <button
        type="button"
        aria-pressed={active.heading()}
        onClick={() => chain.toggleHeading({ level: 3 }).focus().run()}
      >
        Heading
      </button>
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
