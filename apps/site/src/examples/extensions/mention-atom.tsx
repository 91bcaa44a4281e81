import { TextSelection } from '@remirror/pm/state';
import {
  EditorComponent,
  Remirror,
  useCommands,
  useCurrentSelection,
  useRemirror,
} from '@remirror/react';
import { MentionAtomExtension } from 'remirror/extensions';
import { ToolButton } from '../../example-parts/tool-button.tsx';

const fields = [
  { id: 'customer', label: 'Customer name' },
  { id: 'order', label: 'Order number' },
];

const extensions = () => [
  new MentionAtomExtension({ matchers: [{ name: 'field', char: '$' }] }),
];

const content =
  '<p>Dear <span data-mention-atom-id="customer" data-mention-atom-name="field">Customer name</span>, we have sent</p>';

function Toolbar() {
  const { createMentionAtom } = useCommands();
  const { $from, $to } = useCurrentSelection();
  // With everything selected, the ends lie outside the paragraph.
  const { from, to } = TextSelection.between($from, $to);
  const range = { from, to, cursor: to };

  return (
    <div role="toolbar" aria-label="Mail template controls">
      {fields.map((field) => (
        <ToolButton
          key={field.id}
          onClick={() => createMentionAtom({ name: 'field', range }, field)}
        >
          {field.label}
        </ToolButton>
      ))}
    </div>
  );
}

export default function MentionAtomExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Mail template">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
