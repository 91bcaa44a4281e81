import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { HeadingExtension } from 'remirror/extensions';

const extensions = () => [new HeadingExtension({})];

const content = `
  <h3>A heading that should be a paragraph</h3>
  <p>Put the cursor in the heading and convert it.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Letter controls">
      <button
        type="button"
        disabled={active.paragraph()}
        onClick={() => chain.convertParagraph().focus().run()}
      >
        Convert to paragraph
      </button>
      <button
        type="button"
        onClick={() =>
          chain
            .insertParagraph('Kind regards', { selection: 'end' })
            .focus()
            .run()
        }
      >
        Add a closing line
      </button>
    </div>
  );
}

export default function ParagraphExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Letter">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
