import { Remirror, useRemirror } from '@remirror/react';
import {
  type CreateEventHandlers,
  ShortcutsExtension,
} from 'remirror/extensions';
import { typeLiterally } from '../../example-parts/type-literally.ts';

// What shows, one character later, that a date or a flag was meant.
const NOT_MEANT = /([½¼¾²³][\d/]|[\d/][½¼¾].|(^|\s)—\w)$/;

class PatientShortcutsExtension extends ShortcutsExtension {
  override createEventHandlers(): CreateEventHandlers {
    return {
      textInput: ({ text }) => {
        const { view } = this.store;
        const { $from } = view.state.selection;
        const before = $from.parent.textBetween(0, $from.parentOffset);
        return NOT_MEANT.test(before + text) && typeLiterally(view, text);
      },
    };
  }
}

const extensions = () => [new PatientShortcutsExtension()];

const content =
  '<p>Type -- or ... or -&gt; or (c) or 1/2 here. Backspace restores what you typed, and 1/25 stays a date.</p>';

export default function ShortcutsExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Typography" />
  );
}
