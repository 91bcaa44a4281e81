import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useCurrentSelection,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { uniqueId } from 'remirror';
import { AnnotationExtension } from 'remirror/extensions';
import { ToolButton } from '../../example-parts/tool-button.tsx';

const extensions = () => [
  new AnnotationExtension({
    getStyle: (overlapping) =>
      `background: rgb(250 176 5 / ${Math.min(0.25 * overlapping.length, 0.6)})`,
  }),
];

const content =
  '<p>Select a phrase and annotate it. Annotations may overlap, and they move as you type.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const { from, to } = useCurrentSelection();
  const { getAnnotationsAt, getTextBetween } = useHelpers(true);
  const ids = getAnnotationsAt().map(({ id }) => id);

  // Select-all starts at 0, where no annotation can. Selecting the same
  // range as text moves its ends inside the paragraphs.
  const annotate = () =>
    chain.selectText({ from, to }).addAnnotation({ id: uniqueId() }).run();

  return (
    <div role="toolbar" aria-label="Draft under review controls">
      <ToolButton disabled={!getTextBetween(from, to)} onClick={annotate}>
        Annotate
      </ToolButton>
      <ToolButton
        disabled={ids.length === 0}
        onClick={() => chain.removeAnnotations(ids).run()}
      >
        Remove
      </ToolButton>
    </div>
  );
}

function Annotations() {
  const { getAnnotations } = useHelpers(true);

  return (
    <output aria-label="Annotations">
      {getAnnotations()
        .map(({ from, to, text }) => `${from}–${to} ${text}`)
        .join('\n') || 'No annotations'}
    </output>
  );
}

export default function AnnotationExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Draft under review"
    >
      <Toolbar />
      <EditorComponent />
      <Annotations />
    </Remirror>
  );
}
