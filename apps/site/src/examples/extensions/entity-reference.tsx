import { Decoration } from '@remirror/pm/view';
import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useCurrentSelection,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import {
  EntityReferenceExtension,
  findMinMaxRange,
} from 'remirror/extensions';
import { ToolButton } from '../../example-parts/tool-button.tsx';

const extensions = () => [
  new EntityReferenceExtension({
    getStyle: (runs) =>
      runs.map((references) => {
        const [from, to] = findMinMaxRange(references);
        return Decoration.inline(from, to, {
          style: `background: rgb(76 110 245 / ${0.25 * references.length})`,
        });
      }),
  }),
];

const content =
  '<p>Rent is due on <span data-entity-reference="due-date">the first of the month</span>. Select more text and mark it.</p>';

function Toolbar() {
  const chain = useChainedCommands<EntityReferenceExtension>();
  const { from, to, $from } = useCurrentSelection();
  const [here] =
    useHelpers<EntityReferenceExtension>(true).getEntityReferencesAt();

  return (
    <div role="toolbar" aria-label="Lease controls">
      <ToolButton
        disabled={!$from.doc.textBetween(from, to)}
        onClick={() => chain.addEntityReference().run()}
      >
        Mark
      </ToolButton>
      <ToolButton
        disabled={!here}
        onClick={() => here && chain.removeEntityReference(here.id).run()}
      >
        Unmark
      </ToolButton>
    </div>
  );
}

function SavedHtml() {
  const { getHTML } = useHelpers(true);

  return <output aria-label="Saved HTML">{getHTML()}</output>;
}

export default function EntityReferenceExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Lease">
      <Toolbar />
      <EditorComponent />
      <SavedHtml />
    </Remirror>
  );
}
