// The file that the author wrote, and which parts of a tree still say the same.
import type { Nodes } from 'mdast';

export const childrenOf = (node: Nodes): Nodes[] => ('children' in node ? node.children : []);

const PHRASING =
  /^(text|emphasis|strong|delete|inlineCode|break|link|image|footnoteReference|mdxJsxText|mdxText|textDirective)/;
export const isPhrasing = (node: Pick<Nodes, 'type'>): boolean => PHRASING.test(node.type);
export const isLabel = (node: Nodes | undefined): boolean =>
  node?.type === 'paragraph' && Boolean(node.data?.directiveLabel);

/** A node as it was parsed. Its offsets are -1 if a plugin's parser gave it none. */
export interface Written {
  type: Nodes['type'];
  start: number;
  end: number;
  fields: string;
  children: Written[];
  isLabel: boolean;
  /** What keeps further lines in the lists and quotes around it. */
  margin: string;
}

export interface Source {
  text: string;
  /** The node that was parsed at the same place. Nodes are known by their places, since a plugin may copy them. */
  find(node: Nodes): Written | undefined;
  /** Whether a node and all in it are as they were parsed. */
  has(node: Nodes): boolean;
  /** What a node was written as, without margins or comments. */
  of(node: Nodes): string | undefined;
}

const placeOf = ({ type, position }: Nodes) => `${type} ${position?.start?.offset} ${position?.end?.offset}`;

/** What a node says by itself. Of text, that is its value. */
export function fieldsOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  let fields = '';
  for (const [key, value] of Object.entries(node)) {
    if (key === 'children' || key === 'position' || key === 'data') continue;
    const isText = typeof value !== 'object';
    fields += `${key}\0${isText ? value : JSON.stringify(value, (name, part) => (name === 'data' ? undefined : part))}\0`;
  }
  return fields;
}

function isAsWritten(node: Nodes, written: Written | undefined): boolean {
  if (written?.type !== node.type || written.fields !== fieldsOf(node)) return false;
  if (node.type !== 'text' && written.start !== (node.position?.start?.offset ?? -1)) return false;
  const children = childrenOf(node);
  return (
    children.length === written.children.length &&
    children.every((child, i) => !child.data?.attributes && isAsWritten(child, written.children[i]))
  );
}

const MARKERS = /^(?:[ \t>]|(?:[-*+]|\d+[.)])(?=[ \t]))*/;

function marginAt(text: string, offset: number) {
  const before = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
  const markers = MARKERS.exec(before)?.[0] ?? '';
  return markers.replace(/[^>\t]/g, ' ') + (before.startsWith('[^', markers.length) ? '    ' : '');
}

export const withMargin = (text: string, margin: string): string =>
  margin ? text.replace(/\n(?=(\n?))/g, (_, blank) => `\n${blank ? margin.trimEnd() : margin}`) : text;

export const withoutMargin = (text: string, margin: string): string =>
  margin ? text.replace(new RegExp(`\n${margin.replace(/./g, '$&?')}`, 'g'), '\n') : text;

/** `masked` is the text without its comments. */
export function rememberSource(text: string, masked: string, tree: Nodes): Source {
  const parsed = new Map<string, Written>();
  (function remember(node: Nodes, outerMargin: string, limit: number): Written {
    // A fence that is never closed claims the marker of the next item.
    const [start, end] = [node.position?.start.offset ?? -1, Math.min(node.position?.end.offset ?? -1, limit)];
    const margin = isPhrasing(node) || node.type === 'tableCell' || start < 0 ? outerMargin : marginAt(text, start);
    const children = childrenOf(node).map((child, i, all) =>
      remember(child, margin, all[i + 1]?.position?.start.offset ?? limit),
    );
    const written = { type: node.type, start, end, fields: fieldsOf(node), children, isLabel: isLabel(node), margin };
    if (start >= 0) parsed.set(placeOf(node), written);
    return written;
  })(tree, '', text.length);
  const find = (node: Nodes) => parsed.get(placeOf(node));
  return {
    text,
    find,
    has: (node) => isAsWritten(node, find(node)),
    of(node) {
      const written = find(node);
      return written && withoutMargin(masked.slice(written.start, written.end), written.margin);
    },
  };
}

declare module 'mdast' {
  interface Data {
    /** Those of a link, an image or a heading that Markdown cannot express. */
    attributes?: Record<string, string>;
    /** What the page's Markdown copy shows for the node. */
    copy?: string;
  }
}
