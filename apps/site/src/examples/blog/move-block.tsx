import { TextSelection } from '@remirror/pm/state';
import { Remirror, useRemirror } from '@remirror/react';
import { type CommandFunction, PlainExtension } from 'remirror';
import { BlockquoteExtension } from 'remirror/extensions';

function moveBlock(direction: -1 | 1): CommandFunction {
  return ({ tr, dispatch }) => {
    const { $from, $to, anchor, head } = tr.selection;
    const index = $from.index(0);
    if ($from.depth === 0 || index !== $to.index(0)) return false;

    const neighbour = tr.doc.maybeChild(index + direction);
    if (!neighbour) return false;
    if (!dispatch) return true;

    const block = $from.node(1);
    const start = $from.before(1);
    const shift = direction * neighbour.nodeSize;
    tr.delete(start, start + block.nodeSize).insert(start + shift, block);
    tr.setSelection(
      TextSelection.between(
        tr.doc.resolve(anchor + shift),
        tr.doc.resolve(head + shift),
      ),
    );
    dispatch(tr.scrollIntoView());
    return true;
  };
}

class MoveBlockExtension extends PlainExtension {
  get name() {
    return 'moveBlock' as const;
  }

  override createCommands() {
    return { moveBlock };
  }

  override createKeymap() {
    return { 'Alt-ArrowUp': moveBlock(-1), 'Alt-ArrowDown': moveBlock(1) };
  }
}

export default function Editor() {
  const { manager, state } = useRemirror({
    extensions: () => [new BlockquoteExtension(), new MoveBlockExtension()],
    content: '<p>Second</p><blockquote><p>Third</p></blockquote><p>First</p>',
    stringHandler: 'html',
  });

  return <Remirror manager={manager} initialContent={state} label="Blocks" />;
}
