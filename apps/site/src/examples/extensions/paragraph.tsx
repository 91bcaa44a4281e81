import { EditorComponent, Remirror, useRemirror } from '@remirror/react';
import { HeadingExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new HeadingExtension({})];

const content = `
  <h3>A heading that should be a paragraph</h3>
  <p>Put the cursor in the heading and convert it.</p>
`;

function Toolbar() {
  return (
    <div role="toolbar" aria-label="Letter controls">
      <CommandButton command={(chain) => chain.convertParagraph()}>
        Convert to paragraph
      </CommandButton>
      <CommandButton
        command={(chain) =>
          chain.insertParagraph('Kind regards', { selection: 'end' })
        }
      >
        Add a closing line
      </CommandButton>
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
