// The file that the author wrote, and which parts of a tree still say the same.
import type { Nodes } from 'mdast';
import type { RewriteJob } from '../../service/protocol.ts';

export const childrenOf = (node: Nodes): Nodes[] => ('children' in node ? node.children : []);

/** Turns the compiler's offsets, which count bytes, into those of a string. */
export function offsetsOf({ text, body, landmarks = [] }: RewriteJob): (offset?: number) => number {
  const bytes = Buffer.from(text);
  const found = new Map<number | undefined, number>();
  let [last, length] = [0, 0];
  for (const offset of [body, ...landmarks.flatMap(({ start, end = 0 }) => [start, end])].sort((a, b) => a - b)) {
    length += bytes.toString('utf8', last, offset).length;
    found.set(offset, length);
    last = offset;
  }
  return (offset) => found.get(offset) ?? 0;
}

export interface Source {
  text: string;
  /** What a node was written as, if it was. */
  of(node: Pick<Nodes, 'position'>): string | undefined;
  /** Whether a node, without its children, is as it was parsed. */
  hasFields(node: Nodes): boolean;
  /** Whether a node and all in it are as they were parsed. */
  has(node: Nodes): boolean;
}

const placeOf = ({ type, position }: Nodes) => `${type} ${position?.start?.offset} ${position?.end?.offset}`;
const fieldsOf = (node: Nodes) =>
  JSON.stringify(node, (key, value) =>
    key === 'children' || key === 'position' || key === 'data' ? undefined : value,
  );
const contentOf = (node: Nodes) => childrenOf(node).map(placeOf).join();

/** Nodes are known by their places, since a plugin may copy them. */
export function rememberSource(text: string, tree: Nodes): Source {
  const parsed = new Map<string, { fields: string; content: string }>();
  (function remember(node: Nodes) {
    parsed.set(placeOf(node), { fields: fieldsOf(node), content: contentOf(node) });
    childrenOf(node).forEach(remember);
  })(tree);
  const hasFields = (node: Nodes) => parsed.get(placeOf(node))?.fields === fieldsOf(node);
  const has = (node: Nodes): boolean =>
    !node.data?.attributes &&
    hasFields(node) &&
    parsed.get(placeOf(node))?.content === contentOf(node) &&
    childrenOf(node).every(has);
  const of: Source['of'] = ({ position }) =>
    position?.start?.offset === undefined ? undefined : text.slice(position.start.offset, position.end.offset);
  return { text, of, hasFields, has };
}

declare module 'mdast' {
  interface Data {
    /** Those of a link, an image or a heading that Markdown cannot express. */
    attributes?: Record<string, string>;
    /** What the page's Markdown copy shows for the node. */
    copy?: string;
  }
}
