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
import { ToolButton } from '../../example-parts/tool-button.tsx';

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

  const hasFriday = helpers.getText().includes('Friday');
  const isCommented = helpers.getAnnotations().length > 0;

  function comment() {
    commands.selectText(FRIDAY);
    commands.addAnnotation({ id: 'a' });
    commands.addEntityReference('b');
  }

  return (
    <>
      <div role="toolbar" aria-label="Steps">
        <ToolButton disabled={!hasFriday || isCommented} onClick={comment}>
          1. Comment
        </ToolButton>
        <ToolButton
          disabled={!isCommented}
          onClick={() => commands.delete(FRIDAY)}
        >
          2. Delete
        </ToolButton>
        <ToolButton disabled={hasFriday} onClick={() => commands.undo()}>
          3. Undo
        </ToolButton>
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
