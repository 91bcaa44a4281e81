import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useEditorState,
  useRemirror,
} from '@remirror/react';
import { DocExtension, HeadingExtension } from 'remirror/extensions';

const extensions = () => [
  new DocExtension({
    content: 'heading block+',
    docAttributes: { status: 'draft' },
  }),
  new HeadingExtension({ defaultLevel: 3 }),
];

const content = `
  <h3>A title that is always there</h3>
  <p>Select everything and delete it: an empty title remains.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const published = useEditorState().doc.attrs.status === 'published';

  return (
    <div role="toolbar" aria-label="Article controls">
      <button
        type="button"
        aria-pressed={published}
        onClick={() =>
          chain
            .setDocAttributes({ status: published ? 'draft' : 'published' })
            .focus()
            .run()
        }
      >
        Published
      </button>
    </div>
  );
}

export default function DocExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Article">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
