import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { uniqueId } from 'remirror';
import { AnnotationExtension } from 'remirror/extensions';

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
  const commands = useCommands();
  const { getAnnotationsAt } = useHelpers(true);
  const ids = getAnnotationsAt().map(({ id }) => id);

  return (
    <div role="toolbar" aria-label="Draft under review controls">
      <button
        type="button"
        disabled={!commands.addAnnotation.enabled({ id: '' })}
        onClick={() => chain.addAnnotation({ id: uniqueId() }).focus().run()}
      >
        Annotate
      </button>
      <button
        type="button"
        disabled={ids.length === 0}
        onClick={() => chain.removeAnnotations(ids).focus().run()}
      >
        Remove
      </button>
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
