import { Decoration, DecorationSet } from '@remirror/pm/view';
import { Remirror, useRemirror } from '@remirror/react';
import { type EditorState, PlainExtension } from 'remirror';

class CurrentBlockExtension extends PlainExtension {
  get name() {
    return 'currentBlock' as const;
  }

  override createDecorations({ doc, selection }: EditorState) {
    const { $head } = selection;
    // With everything selected, the head is outside all blocks.
    if ($head.depth === 0) return DecorationSet.empty;

    return DecorationSet.create(doc, [
      Decoration.node($head.before(1), $head.after(1), {
        class: 'current-block',
      }),
    ]);
  }
}

const css = `
  .ProseMirror-focused:has(.current-block) > :not(.current-block) {
    opacity: 0.45;
  }`;

export default function Editor() {
  const { manager, state } = useRemirror({
    extensions: () => [new CurrentBlockExtension()],
    content:
      '<p>Click in any paragraph.</p><p>The others step back.</p><p>Leave, and they return.</p>',
    stringHandler: 'html',
  });

  return (
    <>
      <style>{css}</style>
      <Remirror manager={manager} initialContent={state} label="Draft" />
    </>
  );
}
