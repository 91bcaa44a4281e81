// Reads the inlines that can mean only one thing. See ./plain-blocks.ts.
import type { Nodes, PhrasingContent } from 'mdast';

/** Only offsets are filled in. `parsePage` works out lines and columns for every node. */
export const spanning = (start: number, end: number): Nodes['position'] => ({
  start: { line: 0, column: 0, offset: start },
  end: { line: 0, column: 0, offset: end },
});

/** Finds what may be syntax. */
const SIGN = /[\\`*[\]<{~@]|&(?! )|:(?!\s|$)|!\[|www\.|(?<![a-z\d])_|_(?![a-z\d])/gi;

const CODE = /`([^`\s](?:[^`\n]*[^`\s])?)`(?!`)/y;
const LINK = /\[(?!\^)([^[\]]+)\]\(([!#-%'*-;=?-[\]-~]+)\)/y;
const EMPHASIS = /(?<=^|[ \n(])(\*\*?|_)([^\s*_](?:(?:(?!\1)[^*])*[^\s*_])?)\1(?=$|[ \n.,;:!?)])/y;

export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Reads the node that starts at an index of `text`. */
function inlineAt(text: string, index: number, offset: number): PhrasingContent | undefined {
  const start = offset + index;
  const pattern = text[index] === '`' ? CODE : text[index] === '[' ? LINK : EMPHASIS;
  const match = matchAt(pattern, text, index);
  if (!match) return undefined;
  const [whole, first = '', second = ''] = match;
  const position = spanning(start, start + whole.length);
  if (pattern === CODE) return { type: 'inlineCode', value: first, position };
  if (pattern === LINK) {
    const children = plainInlines(first, start + 1);
    return children && { type: 'link', title: null, url: second, children, position };
  }
  const children = plainInlines(second, start + first.length);
  return children && { type: first === '**' ? 'strong' : 'emphasis', children, position };
}

/** Gives the nodes of a text that starts at `offset` of its page, or nothing if it is not plain. */
export function plainInlines(text: string, offset: number): PhrasingContent[] | undefined {
  const nodes: PhrasingContent[] = [];
  for (let at = 0; at < text.length; ) {
    const next = matchAt(SIGN, text, at)?.index ?? text.length;
    if (next > at)
      nodes.push({ type: 'text', value: text.slice(at, next), position: spanning(offset + at, offset + next) });
    if (next === text.length) break;
    const node = inlineAt(text, next, offset);
    if (!node) return undefined;
    nodes.push(node);
    at = (node.position?.end.offset ?? 0) - offset;
  }
  return nodes;
}
