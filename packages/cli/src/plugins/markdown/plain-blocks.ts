// remark's parser takes as long as most plugins do, and most of a page is so plain that a few expressions can read it.
// They give the very nodes that remark would, and leave to it each block in which anything could mean something else.
import type { AlignType, List, ListItem, Nodes, Root, RootContent, Table, TableCell, TableRow } from 'mdast';
import { matchAt, plainInlines, spanning } from './plain-inlines.ts';
import { childrenOf } from './source.ts';

const BLANK_LINES = /(?: *\n)*(?: *$)?/y;
/** Lines up to the next blank one. */
const LINES = /[^\n]+(?:\n *[^ \n][^\n]*)*/y;
const FENCE = /(```+|~~~+)(?:([\w+#.-]+)(?: ([^\s`\\&](?:[^\n`\\&]*[^\s`\\&])?))?)?\n/y;
const FENCE_LIKE = /\n[ \t]*(?:```|~~~)[^\n]*/g;
const HEADING = /(#{1,6}) (\S(?:[^\n]*[^\s#])?) *(?![^\n])/y;
/** A line of a paragraph, which could start no other block. */
const PROSE = /^(?!import|export)(?:[\p{L}"'([]|`[^`]|(?:\*\*?|_)[^\s*_]|\d+[ ,]).*(?<!\s)$/u;
const MARKER = /^(?:[-*]|(\d{1,9})\.) /;
const CONTINUES_LIST = /[ \t]|[-*]\s|[-*]$|\d+\./y;
const RULE = /^\|(?: *:?-+:? *\|)+$/;

const afterBlankLines = (text: string, index: number) => index + (matchAt(BLANK_LINES, text, index)?.[0].length ?? 0);
const linesAt = (text: string, index: number) => matchAt(LINES, text, index)?.[0] ?? '';
const startOf = (node: Nodes | undefined) => node?.position?.start.offset ?? 0;
const endOf = (node: Nodes | undefined) => node?.position?.end.offset ?? 0;

/** Reads each of some parts, which one character divides. Gives nothing unless all are plain. */
function readEach<Node>(parts: string[], start: number, read: (part: string, start: number) => Node | undefined) {
  const nodes: Node[] = [];
  let at = start;
  for (const part of parts) {
    const node = read(part, at);
    if (!node) return undefined;
    nodes.push(node);
    at += part.length + 1;
  }
  return nodes;
}

function codeAt(text: string, start: number): RootContent | undefined {
  const [opener, fence, lang = null, meta = null] = matchAt(FENCE, text, start) ?? [];
  const closer = opener && matchAt(FENCE_LIKE, text, start + opener.length - 1);
  if (!closer || closer[0] !== `\n${fence}`) return undefined;
  const value = text.slice(start + opener.length, closer.index);
  return { type: 'code', lang, meta, value, position: spanning(start, closer.index + closer[0].length) };
}

function headingAt(text: string, start: number): RootContent | undefined {
  const [line, marks = '', words = ''] = matchAt(HEADING, text, start) ?? [];
  const children = line && words !== '#' && plainInlines(words, start + marks.length + 1);
  if (!children) return undefined;
  return { type: 'heading', depth: marks.length as 1, children, position: spanning(start, start + line.length) };
}

function paragraphOf(lines: string, start: number) {
  const children = lines.split('\n').every((line) => PROSE.test(line)) && plainInlines(lines, start);
  return children
    ? { type: 'paragraph' as const, children, position: spanning(start, start + lines.length) }
    : undefined;
}

function listOf(lines: string, start: number): List | undefined {
  const [first = '', number] = MARKER.exec(lines) ?? [];
  const children = readEach(lines.split('\n'), start, (line, at): ListItem | undefined => {
    const [marker = ''] = MARKER.exec(line) ?? [];
    const paragraph =
      marker.slice(-2) === first.slice(-2) && paragraphOf(line.slice(marker.length), at + marker.length);
    if (!paragraph) return undefined;
    const position = spanning(at, at + line.length);
    return { type: 'listItem', spread: false, checked: null, children: [paragraph], position };
  });
  const [ordered, position] = [number !== undefined, spanning(start, start + lines.length)];
  return (
    children && { type: 'list', ordered, start: ordered ? Number(number) : null, spread: false, children, position }
  );
}

function rowOf(line: string, start: number): TableRow | undefined {
  const end = start + line.length;
  if (!/^\|.+\|$/.test(line)) return undefined;
  // A cell starts at the pipe before it.
  const children = readEach(line.slice(1, -1).split('|'), start, (cell, at): TableCell | undefined => {
    const [, margin = '', content = ''] = /^( *)(.*[^ ])?/s.exec(cell) ?? [];
    const inlines = cell !== '' && plainInlines(content, at + 1 + margin.length);
    const next = at + 1 + cell.length;
    return inlines
      ? { type: 'tableCell', children: inlines, position: spanning(at, next + 1 === end ? end : next) }
      : undefined;
  });
  return children && { type: 'tableRow', children, position: spanning(start, end) };
}

function alignmentOf(rule: string): AlignType {
  if (rule.includes('-:')) return rule.includes(':-') ? 'center' : 'right';
  return rule.includes(':-') ? 'left' : null;
}

function tableOf(lines: string, start: number): Table | undefined {
  const [header = '', rule = '', ...others] = lines.split('\n');
  const head = RULE.test(rule) ? rowOf(header, start) : undefined;
  const body = head && readEach(others, start + header.length + rule.length + 2, rowOf);
  const align = rule.slice(1, -1).split('|').map(alignmentOf);
  if (!body || head.children.length !== align.length) return undefined;
  return { type: 'table', align, children: [head, ...body], position: spanning(start, start + lines.length) };
}

/** A list is plain only if it can be no part of a longer one. */
function blockAt(text: string, start: number, mayBeInList: boolean): RootContent | undefined {
  if (text.startsWith('```', start) || text.startsWith('~~~', start)) return codeAt(text, start);
  if (text[start] === '#') return headingAt(text, start);
  const lines = linesAt(text, start);
  if (lines.includes('\t')) return undefined;
  if (lines.startsWith('|')) return tableOf(lines, start);
  if (!MARKER.test(lines)) return paragraphOf(lines, start);
  const isWhole = !mayBeInList && !matchAt(CONTINUES_LIST, text, afterBlankLines(text, start + lines.length));
  return isWhole ? listOf(lines, start) : undefined;
}

/** Returns the runs of blocks that look plain, and whether they are all that the text holds. */
function plainRuns(text: string) {
  const runs: RootContent[][] = [];
  let run: RootContent[] | undefined;
  let isAll = true;
  for (let at = afterBlankLines(text, 0); at < text.length; ) {
    const block = blockAt(text, at, !run && !isAll);
    if (!block) [run, isAll] = [undefined, false];
    else if (run) run.push(block);
    else {
      run = [block];
      runs.push(run);
    }
    at = afterBlankLines(text, block ? endOf(block) : endOfOtherBlock(text, at));
  }
  return { runs, isAll };
}

/** Passes over lines that are not plain, and over the rest of any code that they open. */
function endOfOtherBlock(text: string, start: number) {
  const lines = linesAt(text, start);
  const end = start + lines.length;
  const opensCode = (`\n${lines}`.match(FENCE_LIKE)?.length ?? 0) % 2 === 1;
  const closer = opensCode && matchAt(FENCE_LIKE, text, end);
  return closer ? closer.index + 1 + linesAt(text, closer.index + 1).length : end;
}

/** Puts each run in the place of the empty heading that has stood for it, and takes it out of `runs`. */
function putBack(node: Nodes, runs: Map<number, RootContent[]>): void {
  if (!/^(root|containerDirective|mdxJsxFlowElement)$/.test(node.type)) return;
  // An indented directive takes as much indentation off each line in it.
  if (node.type === 'containerDirective' && node.position?.start.column !== 1) return;
  const children = childrenOf(node).flatMap((child) => {
    const run = child.type === 'heading' && runs.get(startOf(child));
    if (run) runs.delete(startOf(child));
    else putBack(child, runs);
    return run || child;
  });
  Object.assign(node, { children });
}

function parseAround(text: string, parse: (text: string) => Root): Root | undefined {
  const { runs, isAll } = plainRuns(text);
  if (isAll) return { type: 'root', children: runs.flat(), position: spanning(0, text.length) };
  if (runs.length === 0) return undefined;
  // The first and last line of a run become empty headings, and the others blank, so that all else keeps its place.
  const left = new Map<number, RootContent[]>();
  let rest = '';
  for (const run of runs) {
    const [start, end] = [startOf(run[0]), endOf(run.at(-1))];
    const breaks = text.slice(start, end).replace(/[^\n]+/g, '');
    rest += text.slice(rest.length, start) + (breaks && `#${breaks}`);
    left.set(rest.length, []).set(start, run);
    rest += '#'.padEnd(end - rest.length);
  }
  const tree = parse(rest + text.slice(rest.length));
  putBack(tree, left);
  return left.size === 0 ? tree : undefined;
}

/**
 * Gives what `parse` would, but for the lines and columns of plain nodes, and has that read only the other blocks. Gives
 * nothing if a block that looked plain turns out to lie within another, such as an expression, or if anything fails.
 */
export function parseAroundPlainBlocks(text: string, parse: (text: string) => Root): Root | undefined {
  try {
    return /[\0\r]|^\uFEFF/.test(text) ? undefined : parseAround(text, parse);
  } catch {
    return undefined;
  }
}
