import {
  EditorComponent,
  Remirror,
  useCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import type { BuiltinPreset } from 'remirror';
import {
  AnnotationExtension,
  EntityReferenceExtension,
  type HistoryExtension,
} from 'remirror/extensions';

type Extensions =
  | AnnotationExtension
  | EntityReferenceExtension
  | HistoryExtension
  | BuiltinPreset;

const extensions = () => [
  new AnnotationExtension({}),
  new EntityReferenceExtension({}),
];

const FRIDAY = { from: 20, to: 26 };

function Experiment() {
  const commands = useCommands<Extensions>();
  const helpers = useHelpers<Extensions>(true);

  function comment() {
    commands.selectText(FRIDAY);
    commands.addAnnotation({ id: 'a' });
    commands.addEntityReference('b');
  }

  return (
    <>
      <div role="toolbar" aria-label="Steps">
        <button type="button" onClick={comment}>
          1. Comment
        </button>
        <button type="button" onClick={() => commands.delete(FRIDAY)}>
          2. Delete
        </button>
        <button type="button" onClick={() => commands.undo()}>
          3. Undo
        </button>
      </div>
      <output>
        Annotations: {helpers.getAnnotations().length}. References:{' '}
        {helpers.getEntityReferences().length}.
      </output>
    </>
  );
}

export default function Editor() {
  const { manager, state } = useRemirror({
    extensions,
    content: '<p>The launch is on a Friday this time.</p>',
    stringHandler: 'html',
    // However fast you click, each step is undone by itself.
    core: { newGroupDelay: 1 },
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Draft"
      editable={false}
    >
      <EditorComponent />
      <Experiment />
    </Remirror>
  );
}
