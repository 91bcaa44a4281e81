// Parses a page to mdast. Plugins see most of what is masked as an empty expression, which is written back as it was.
import type { Nodes, Paragraph, Root } from 'mdast';
import { mdxFromMarkdown } from 'mdast-util-mdx';
import { mdx } from 'micromark-extension-mdx';
import { mdxjs } from 'micromark-extension-mdxjs';
import type { Construct } from 'micromark-util-types';
import type { Processor } from 'unified';
import type { RewriteJob } from '../../service/protocol.ts';
import { type Masked, maskMistake, PIPE } from './mask.ts';
import { parseAroundPlainBlocks } from './plain-blocks.ts';
import { childrenOf } from './source.ts';

const MAX_MASKS = 1000;

/** Where the compiler has found prose and statements, in the text that is being parsed. */
let found = { prose: new Set<number>(), statements: new Set<number>() };

/** Has constructs tried only at the offsets that pass. */
const onlyAt = (passes: (offset: number) => boolean, constructs: Construct | Construct[] = []): Construct[] =>
  [constructs].flat().map((construct) => ({
    ...construct,
    tokenize(effects, ok, nok) {
      return passes(this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok;
    },
  }));

/** Expressions are not parsed as JavaScript, since braces in prose are none. */
export function remarkMdx(this: Processor): undefined {
  const data = this.data();
  const [syntax, statement, lessThan] = [mdx(), mdxjs().flow?.['i'.charCodeAt(0)], '<'.charCodeAt(0)];
  for (const constructs of [syntax.flow ?? {}, syntax.text ?? {}]) {
    constructs[lessThan] = onlyAt((offset) => !found.prose.has(offset), constructs[lessThan]);
  }
  const statements = onlyAt((offset) => found.statements.has(offset), statement);
  const flow = Object.fromEntries([...'ei'].map((letter) => [letter.charCodeAt(0), statements]));
  data.micromarkExtensions = [...(data.micromarkExtensions ?? []), syntax, { flow }];
  data.fromMarkdownExtensions = [...(data.fromMarkdownExtensions ?? []), mdxFromMarkdown()];
}

/** A component that the compiler does not know may be one that a plugin imports or replaces. */
function mayBeComponent(text: string, offset: number) {
  const [tag, slash, name] = /^<(\/?)([A-Z][\w.]*)(?:=>|[^<>])*>/.exec(text.slice(offset, offset + 2000)) ?? [];
  return tag?.endsWith('/>') || (tag && text.includes(slash ? `<${name}` : `</${name}>`));
}

export interface Parser {
  parse(text: string): Root;
  /** Set if a plugin has added syntax, after which no block is sure to be plain. */
  isExtended: boolean;
}

function parseLeniently({ masked, landmarks }: Masked, { parse, isExtended }: Parser) {
  const startsOf = (wanted: string) => landmarks.filter(({ kind }) => kind === wanted).map(({ start }) => start);
  const prose = startsOf('text').filter((start) => !mayBeComponent(masked, start));
  found = { prose: new Set(prose), statements: new Set(startsOf('statement')) };
  const tree = !isExtended && parseAroundPlainBlocks(masked, parse);
  if (tree) return tree;
  for (let text = masked, masks = 0; ; masks++) {
    try {
      return parse(text);
    } catch (thrown) {
      const next = maskMistake(text, Object(thrown));
      if (next === text || masks === MAX_MASKS) throw thrown;
      text = next;
    }
  }
}

/** Returns the place of an offset. Masks join lines, so the parser's own lines and columns may be wrong. */
function locator(text: string) {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  let line = 0;
  return (offset: number) => {
    while (offset < (starts[line] ?? 0)) line--;
    while (offset >= (starts[line + 1] ?? Number.POSITIVE_INFINITY)) line++;
    return { line: line + 1, column: offset - (starts[line] ?? 0) + 1, offset };
  };
}

export function parsePage(page: Masked, { variables = {} }: RewriteJob, parser: Parser): Root {
  const tree = parseLeniently(page, parser);
  const pointAt = locator(page.text);
  const code = new Map(page.landmarks.filter(({ kind }) => kind === 'code').map(({ start, value }) => [start, value]));
  // A plugin may turn code into elements, in which the compiler would fill nothing.
  const fill = (text: string) =>
    text.replace(/\{\{ ?([^{}\s]+) ?\}\}/g, (use, name) => (Object.hasOwn(variables, name) && variables[name]) || use);

  function labelOf({ start, end }: { start: number; end: number }) {
    found = { prose: new Set(), statements: new Set() };
    try {
      const [label] = parser.parse(page.text.slice(start, end)).children;
      return label?.type === 'paragraph'
        ? [{ ...(unmask(label, start) as Paragraph), data: { directiveLabel: true } }]
        : [];
    } catch {
      // The compiler still shows a title that is no valid MDX.
      return [];
    }
  }

  function unmask(node: Nodes, shift: number): Nodes {
    if (!node.position) return node;
    const [start, end] = [(node.position.start.offset ?? 0) + shift, (node.position.end.offset ?? 0) + shift];
    const first = pointAt(start);
    const children = childrenOf(node);
    for (const [i, child] of children.entries()) children[i] = unmask(child, shift);
    const position = { start: first, end: pointAt(end) };
    const title = node.type === 'containerDirective' && page.titles.get(start);
    if (title) children.unshift(...labelOf(title));
    if ('value' in node && node.value.includes(PIPE) && !page.text.includes(PIPE))
      node.value = node.value.replaceAll(PIPE, '|');
    if (node.type === 'code' || node.type === 'inlineCode') node.value = fill(node.value);
    if (node.type === 'code' && node.meta) node.meta = fill(node.meta);
    if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression') {
      const value = code.get(start)?.replace(/\n+$/, '');
      if (value !== undefined) return { type: 'code', lang: null, meta: null, value: fill(value), position };
      const [, url] = /^<([a-z][\w+.-]+:[^\s<>]*)>$/i.exec(page.text.slice(start, end)) ?? [];
      const inside = { start: pointAt(start + 1), end: pointAt(end - 1) };
      const link: Nodes | undefined = url
        ? { type: 'link', title: null, url, children: [{ type: 'text', value: url, position: inside }], position }
        : undefined;
      if (link) return node.type === 'mdxTextExpression' ? link : { type: 'paragraph', children: [link], position };
    }
    return Object.assign(node, { position });
  }

  unmask(tree, 0);
  tree.position = { start: pointAt(page.body), end: pointAt(page.text.length) };
  return tree;
}
