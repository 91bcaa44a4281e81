// Writes a tree as Markdown for the compiler.
import type { Heading, Nodes, Parents, Root } from 'mdast';
import { type Handle, toMarkdown } from 'mdast-util-to-markdown';
import type { Origin } from '../../service/protocol.ts';
import { gfm, handlers } from './handlers.ts';
import { createOrigins } from './origins.ts';
import { createPatcher, PARTS } from './patch.ts';
import { isPhrasing, type Source, withoutMargin } from './source.ts';

const MARKED = /(?<![\\=])==[^=]+==/g;
const INFO = { before: '\n', after: '\n', now: { line: 1, column: 1 }, lineShift: 0 };

export function print(
  root: Root,
  source: Source,
  { frontMatter, idOf }: { frontMatter: string; idOf: (heading: Heading) => string | undefined },
): { text: string; origins: Origin[] } {
  const origins = createOrigins();
  const top = new Set<Nodes>(root.children);
  // What a plugin has added is reported at the last thing that the author wrote.
  let place = root.position?.start ?? INFO.now;

  function mark(node: Nodes, text: string, verbatim: boolean) {
    const isWritten = source.find(node) !== undefined;
    if (isWritten && node.position) place = node.position.start;
    const id = node.type === 'heading' && node.depth > 1 && idOf(node);
    const { attributes: own, copy } = node.data ?? {};
    const attributes = id ? { id, ...own } : own;
    if (node.type === 'text' || node.type === 'root' || !(isWritten || top.has(node) || attributes || copy))
      return text;
    return origins.mark(text, { line: place.line, column: place.column, verbatim, attributes, copy });
  }

  const patch = createPatcher(source, {
    print: (node, parent, state) =>
      state.handle(node, parent as Parents, state, isPhrasing(node) ? { ...INFO, before: ' ', after: ' ' } : INFO),
    mark: (node, text) => mark(node, text, true),
  });

  const patching = (handle: Handle): Handle => {
    const patched: Handle = (node: Nodes, parent, state, info) => {
      // Text is copied with its parent, since what it means depends on its place. Only the author's marks stay marks.
      if (node.type === 'text') {
        return handle(node, parent, state, info).replace(MARKED, (words) =>
          source.text.includes(words) ? words : `\\${words}`,
        );
      }
      const text = PARTS.test(node.type) ? undefined : patch(node, state);
      if (text === undefined) return mark(node, handle(node, parent, state, info), false);
      return mark(node, withoutMargin(text, source.find(node)?.margin ?? ''), true);
    };
    return Object.assign(patched, { peek: Reflect.get(handle, 'peek') });
  };

  const body = toMarkdown(root, {
    extensions: [gfm],
    handlers: Object.fromEntries(Object.entries(handlers).map(([type, handle]) => [type, patching(handle)])),
    unsafe: [
      { character: '{', inConstruct: 'phrasing' },
      { character: '<', inConstruct: 'phrasing' },
      // An escaped dollar sign must not come to start a formula.
      ...(source.text.includes('\\$') ? [{ character: '$', inConstruct: 'phrasing' as const }] : []),
      { character: ':', after: '::', atBreak: true },
    ],
    bullet: '-',
    resourceLink: true,
  });
  return origins.locate(frontMatter + (body || '\n'));
}
