// As in Docusaurus, only a plugin that runs before the default ones changes a heading's id by changing its text.
import type { Heading, Nodes } from 'mdast';
import type { Masked } from './mask.ts';
import { childrenOf, type Source } from './source.ts';

export interface HeadingIds {
  of(heading: Heading): string | undefined;
  /** Puts the ids where plugins look for them. Only the first call counts. */
  assign(tree: Nodes): void;
  /** Takes them out again, and with them those that plugins have chosen. */
  collect(tree: Nodes): void;
}

const EXPLICIT = /(\{#[^{}]+\}|\{\/\*\s*#[^{}]*\*\/\}|<!--\s*#[^<>]*-->)\s*$/;

const headingsIn = (node: Nodes): Heading[] =>
  node.type === 'heading' ? [node] : childrenOf(node).flatMap(headingsIn);

export function headingIdsOf({ landmarks, text }: Masked, source: Source): HeadingIds {
  const headings = landmarks.filter(({ kind }) => kind === 'heading');
  const ids = new Map<number | undefined, string>(headings.map(({ start, value }) => [start, value]));
  const of = (heading: Heading) => ids.get(source.find(heading)?.start);
  let isAssigned = false;

  function assign(tree: Nodes) {
    if (isAssigned) return;
    isAssigned = true;
    for (const heading of headingsIn(tree)) {
      const { start, end } = source.find(heading) ?? {};
      if (start !== undefined && !source.has(heading) && !EXPLICIT.test(text.slice(start, end))) ids.delete(start);
      const id = heading.data?.hProperties?.id ?? of(heading);
      if (id)
        heading.data = Object.assign({ ...heading.data, id }, { hProperties: { ...heading.data?.hProperties, id } });
    }
  }

  function collect(tree: Nodes) {
    assign(tree);
    for (const heading of headingsIn(tree)) {
      const { data } = heading;
      const { id, ...others } = data?.hProperties ?? {};
      if (data && id === of(heading)) data.hProperties = Object.keys(others).length > 0 ? others : undefined;
    }
  }

  return { of, assign, collect };
}
