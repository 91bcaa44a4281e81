import {
  EditorComponent,
  Remirror,
  useCurrentSelection,
  useRemirror,
} from '@remirror/react';
import {
  HorizontalRuleExtension,
  isGapCursorSelection,
} from 'remirror/extensions';

const extensions = () => [new HorizontalRuleExtension({})];

const content = `
  <p>Put the cursor here and press the down arrow until it lies between the rules. Then type.</p>
  <hr>
  <hr>
`;

function SelectionKind() {
  const selection = useCurrentSelection();

  return (
    <output aria-label="Selection">
      Gap cursor: {isGapCursorSelection(selection) ? 'yes' : 'no'}
    </output>
  );
}

export default function GapCursorExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Between two rules"
    >
      <EditorComponent />
      <SelectionKind />
    </Remirror>
  );
}
