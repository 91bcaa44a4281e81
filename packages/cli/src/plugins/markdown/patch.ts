// Writes a node by making a plugin's changes in the author's text. The compiler reads some things otherwise than remark,
// so whatever is copied keeps its meaning, where printing the tree anew might not.
import type { Nodes } from 'mdast';
import type { State } from 'mdast-util-to-markdown';
import { patchInlines } from './patch-text.ts';
import { childrenOf, fieldsOf, isLabel, type Source, type Written, withMargin } from './source.ts';

const HOLDS_INLINES =
  /^(paragraph|heading|tableCell|emphasis|strong|delete|link|mdxJsxText|textDirective|leafDirective)/;
/** These cannot be written apart from their parents. */
export const PARTS: RegExp = /^(listItem|tableRow|tableCell)$/;

export interface Printer {
  /** Writes a node anew, without margins. */
  print(node: Nodes, parent: Nodes, state: State): string;
  /** Notes where the text of a node came from. */
  mark(node: Nodes, text: string): string;
}

/** Blocks that the author wrote, and those that have taken their place. */
interface Change {
  removed: Written[];
  added: Nodes[];
  previous: Written | undefined;
  next: Written | undefined;
}

/** Whether the text of a node with other children would still be that node. */
function canPatch(node: Nodes, written: Written, text: string) {
  const isEmpty = childrenOf(node).length === 0 || written.children.length === 0;
  if (isEmpty || written.fields !== fieldsOf(node) || written.children.some(({ start }) => start < 0)) return false;
  // The text of these is their address too.
  return node.type === 'link'
    ? text[written.start] === '['
    : node.type !== 'linkReference' || node.referenceType === 'full';
}

/** The returned function gives the text of a node with the author's margins, or nothing if it must be written anew. */
export function createPatcher(source: Source, printer: Printer): (node: Nodes, state: State) => string | undefined {
  const { text } = source;

  function inlines(parent: Nodes, { margin }: Written, { removed, added, previous, next }: Change, state: State) {
    const start = removed[0]?.start ?? (previous && !next ? previous.end : (next?.start ?? 0));
    const end = next?.start ?? removed.at(-1)?.end ?? start;
    const [only, ...others] = added;
    if (removed.length === 1 && only?.type === 'text' && others.length === 0 && only.value === removed[0]?.fields)
      return;
    const exit = state.enter('phrasing');
    const before = previous || !/^(paragraph)$/.test(parent.type) ? text.slice(Math.max(0, start - 80), start) : '';
    const isOneLine = state.stack.includes('tableCell') || state.stack.includes('headingAtx');
    const patched = patchInlines(
      text,
      { removed, added, end, before },
      {
        text(value, before, after) {
          const lines = value.replace(/[ \t]*\n\s*/g, isOneLine ? ' ' : '\n');
          const isPlain = /^[^ -/:-@[-`{-~\d]*$/.test(lines);
          const node = { type: 'text', value: lines } as const;
          const info = { before, after, now: { line: 1, column: 1 }, lineShift: 0 };
          return withMargin(isPlain ? lines : state.handle(node, undefined, state, info), margin);
        },
        node: (node) => withMargin(printer.print(node, parent, state), margin),
      },
    );
    exit();
    return { start, end, text: patched };
  }

  function blocks(parent: Nodes, written: Written, { removed, added, previous, next }: Change, state: State) {
    const margin = (removed[0] ?? next ?? previous)?.margin ?? '';
    const kinds = [previous, ...added, next].flatMap((node) => node?.type ?? []);
    const isTight =
      parent.type === 'listItem' &&
      !parent.spread &&
      !kinds.slice(1).some((type) => /^(paragraph|table|mdx|html)/.test(type));
    const gap = isTight ? '\n' : '\n\n';
    const isBetween = previous && !previous.isLabel;
    const start = isBetween ? previous.end : (removed[0] ?? next ?? written).start;
    const end = next?.start ?? removed.at(-1)?.end ?? start;
    const parts = [
      ...(isBetween ? [''] : []),
      ...added.map((node) => printer.print(node, parent, state)),
      ...(next ? [''] : []),
    ];
    // The block that follows keeps its own indentation.
    const joined = withMargin(parts.join(gap), margin);
    return {
      start,
      end,
      text: next && parts.length > 1 ? joined.slice(0, joined.length - margin.length) + next.margin : joined,
    };
  }

  /** Pairs the children that are still in their order with what they were. */
  function* changesOf(node: Nodes, written: Written): Generator<Change & { kept?: Nodes }> {
    const indexes = new Map(written.children.map((child, i) => [child, i]));
    let [from, added]: [number, Nodes[]] = [0, []];
    for (const child of childrenOf(node)) {
      const was = child.type === 'text' ? undefined : source.find(child);
      const i = (was && indexes.get(was)) ?? -1;
      if (i < from) {
        added.push(child);
        continue;
      }
      yield {
        removed: written.children.slice(from, i),
        added,
        previous: written.children[from - 1],
        next: was,
        kept: child,
      };
      [from, added] = [i + 1, []];
    }
    yield { removed: written.children.slice(from), added, previous: written.children[from - 1], next: undefined };
  }

  function patchChildren(node: Nodes, written: Written, state: State) {
    let [patched, at] = ['', written.start];
    for (const { kept, ...change } of changesOf(node, written)) {
      const { removed, added, previous, next } = change;
      if (removed.length > 0 || added.length > 0) {
        const isFixed =
          [...removed, ...added].some(({ type }) => PARTS.test(type)) || /^(list|table|tableRow)$/.test(node.type);
        const touchesLabel =
          removed[0]?.isLabel || added.some(isLabel) || next?.isLabel || (previous?.isLabel && !next && !removed[0]);
        if (isFixed || touchesLabel) return undefined;
        const edit = (HOLDS_INLINES.test(node.type) ? inlines : blocks)(node, written, change, state);
        if (edit) [patched, at] = [patched + text.slice(at, edit.start) + edit.text, edit.end];
      }
      if (!kept || !next) continue;
      const own = patch(kept, state);
      if (own === undefined && (PARTS.test(kept.type) || next.isLabel)) return undefined;
      patched += text.slice(at, next.start);
      patched +=
        own === undefined ? withMargin(printer.print(kept, node, state), next.margin) : printer.mark(kept, own);
      at = next.end;
    }
    return patched + text.slice(at, written.end);
  }

  function patch(node: Nodes, state: State) {
    const written = source.find(node);
    if (!written) return undefined;
    if (source.has(node)) return text.slice(written.start, written.end);
    if (!canPatch(node, written, text)) return undefined;
    const construct = node.type === 'tableCell' ? 'tableCell' : node.type === 'heading' ? 'headingAtx' : undefined;
    const exit = construct && state.enter(construct);
    const patched = patchChildren(node, written, state);
    exit?.();
    return patched;
  }

  return patch;
}
