import { Remirror, useRemirror } from '@remirror/react';
import { PlainExtension } from 'remirror';
import type { CreateEventHandlers } from 'remirror/extensions';

class DigitsOnlyExtension extends PlainExtension {
  get name() {
    return 'digitsOnly' as const;
  }

  override createEventHandlers(): CreateEventHandlers {
    return {
      // Returning true claims the input, so the editor does not insert it.
      textInput: ({ text }) => /[^\d ]/.test(text),
    };
  }
}

const extensions = () => [new DigitsOnlyExtension()];

export default function EventsExample() {
  const { manager, state } = useRemirror({ extensions });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Order number"
      placeholder="Type an order number. Letters are ignored."
    />
  );
}
