import {
  EditorComponent,
  Remirror,
  useEditorState,
  useRemirror,
} from '@remirror/react';
import { DocExtension, HeadingExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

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
  const published = useEditorState().doc.attrs.status === 'published';

  return (
    <div role="toolbar" aria-label="Article controls">
      <CommandButton
        aria-pressed={published}
        command={(chain) =>
          chain.setDocAttributes({
            status: published ? 'draft' : 'published',
          })
        }
      >
        Published
      </CommandButton>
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
