import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useCurrentSelection,
  useRemirror,
} from '@remirror/react';
import { MentionAtomExtension } from 'remirror/extensions';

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
  const chain = useChainedCommands();
  const { from, to } = useCurrentSelection();
  const range = { from, to, cursor: to };

  return (
    <div role="toolbar" aria-label="Mail template controls">
      {fields.map((field) => (
        <button
          key={field.id}
          type="button"
          onClick={() =>
            chain
              .createMentionAtom({ name: 'field', range }, field)
              .focus()
              .run()
          }
        >
          {field.label}
        </button>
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
