// Writes a tree as Markdown for the compiler. What plugins left alone is copied from the author's text.
import { jsx, toJs } from 'estree-util-to-js';
import type { Heading, Nodes, Root, Text } from 'mdast';
import { type ContainerDirective, directiveToMarkdown } from 'mdast-util-directive';
import { gfmToMarkdown } from 'mdast-util-gfm';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { defaultHandlers, type Handle, type Options, toMarkdown } from 'mdast-util-to-markdown';
import type { Origin } from '../../service/protocol.ts';
import { isPhrasing } from './hast.ts';
import type { Source } from './source.ts';

// A mark follows the first character of a node, or precedes its last, since escaping depends on those two.
const MARK = /\uFDD0(\d+)([[\]])\uFDD1/;
const EMOJI = /(:[\w+-]+:)/;
const VOID = /^(area|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
export const EXPLICIT_ID: RegExp = /\s*(\\?\{#[^{}]+\}|\{\/\*\s*#[^{}]*\*\/\}|<!--\s*#[^<>]*-->)\s*$/;

const gfm = gfmToMarkdown({ tablePipeAlign: false });
const handlersOf = (options: Options): Options['handlers'] =>
  Object.assign({}, ...(options.extensions ?? []).map(handlersOf), options.handlers);
const standard = { ...defaultHandlers, ...handlersOf(gfm), ...handlersOf(directiveToMarkdown()) } as Record<
  string,
  Handle
> &
  Record<'text' | 'heading' | 'containerDirective', Handle>;

const asReferences = (text: string, pattern: RegExp) => text.replace(pattern, (c) => `&#${c.charCodeAt(0)};`);

/** Plugins often give only the syntax tree of the JavaScript that they add. */
function codeOf({ value, data }: { value?: string; data?: { estree?: Parameters<typeof toJs>[0] | null } }) {
  return value || !data?.estree ? (value ?? '') : toJs(data.estree, { handlers: jsx }).value.replace(/;\s*$/, '');
}

function attributeOf(attribute: MdxJsxFlowElement['attributes'][number]) {
  if (attribute.type === 'mdxJsxExpressionAttribute') return ` {${codeOf(attribute)}}`;
  const { name, value } = attribute;
  if (value === null || value === undefined) return ` ${name}`;
  if (typeof value === 'object') return ` ${name}={${codeOf(value)}}`;
  return typeof value === 'string' ? ` ${name}="${asReferences(value, /["&|\n]/g)}"` : ` ${name}={${value}}`;
}

const element: Handle = (node: MdxJsxFlowElement | MdxJsxTextElement, _, state, info) => {
  const name = node.name ?? '';
  const start = `<${name}${(node.attributes ?? []).map(attributeOf).join('')}`;
  const children: Nodes[] = node.children ?? [];
  if (children.length === 0 && (VOID.test(name) || /^[A-Z]/.test(name))) return `${start} />`;
  if (!children.every((child) => isPhrasing(child) || child.type === 'html')) {
    return `${start}>\n\n${state.containerFlow(node as MdxJsxFlowElement, info)}\n\n</${name}>`;
  }
  // Text that a plugin has put in an element is not Markdown, and its line breaks end nothing.
  const literal = children.map((child) =>
    child.type === 'text' && !child.position
      ? { type: 'html', value: asReferences(child.value, /[!-/:-@[-`{-~\n]/g) }
      : child,
  );
  const content = state.containerPhrasing({ ...node, children: literal } as MdxJsxTextElement, {
    ...info,
    before: '>',
    after: '<',
  });
  return `${start}>${content}</${name}>`;
};

const text: Handle = ({ value }: Text, _, state, info) =>
  value
    .split(EMOJI)
    .map((part, i, { length }) =>
      i % 2 ? part : state.safe(part, { before: i ? ':' : info.before, after: i < length - 1 ? ':' : info.after }),
    )
    .join('');

function handlersFor(source: Source, idOf: (heading: Heading) => string | undefined): Record<string, Handle> {
  const heading: Handle = (node: Heading, ...rest) => {
    const id = node.depth > 1 && (node.data?.attributes?.id ?? idOf(node));
    if (!id) return standard.heading(node, ...rest);
    const children = node.children.flatMap((child): Heading['children'] => {
      if (child.type === 'text') return [{ ...child, value: child.value.replace(EXPLICIT_ID, '') }];
      return !('children' in child) && source.of(child)?.replace(EXPLICIT_ID, '') === '' ? [] : [child];
    });
    const last = children.at(-1);
    if (last?.type === 'text') last.value = last.value.trimEnd();
    return standard.heading({ ...node, children: [...children, { type: 'html', value: ` {#${id}}` }] }, ...rest);
  };
  // An admonition keeps the author's fences, which may hold a title that plugins do not see.
  const containerDirective: Handle = (node: ContainerDirective, parent, state, info) => {
    const lines = source.hasFields(node) ? source.of(node)?.split('\n') : undefined;
    if (!lines) return standard.containerDirective(node, parent, state, info);
    const [first, ...rest] = node.children;
    const label = first?.type === 'paragraph' && first.data?.directiveLabel ? first : undefined;
    const title = () => (label ? `[${state.containerPhrasing(label, { ...info, before: '[', after: ']' })}]` : '');
    const opener = label ? lines[0]?.replace(/\[.*\]/, title) : lines[0];
    const closer = /^[\s>]*(:{3,})\s*$/.exec(lines.at(-1) ?? '')?.[1] ?? '';
    return `${opener}\n\n${state.containerFlow({ ...node, children: label ? rest : node.children }, info)}\n\n${closer}`;
  };
  const expression: Handle = (node) => `{${codeOf(node).trim() ? codeOf(node) : '/* */'}}`;
  return {
    ...standard,
    text,
    heading,
    containerDirective,
    mdxJsxFlowElement: element,
    mdxJsxTextElement: element,
    mdxFlowExpression: expression,
    mdxTextExpression: expression,
    mdxjsEsm: codeOf,
  };
}

/** Takes the marks out, and tells where each was. */
function locate(marked: string, origins: Origin[]) {
  const pieces = marked.split(MARK);
  const found: Origin[] = [];
  let [text, offset] = ['', 0];
  let last = '';
  for (let i = 0; i < pieces.length; i += 3) {
    const piece = pieces[i] ?? '';
    text += piece;
    offset += Buffer.byteLength(piece);
    last = [...piece.slice(-2)].at(-1) ?? last;
    const origin = origins[Number(pieces[i + 1])];
    if (origin && pieces[i + 2] === ']') origin.end = offset + 1;
    else if (origin) found.push(Object.assign(origin, { offset: offset - Buffer.byteLength(last) }));
  }
  return { text, origins: found };
}

export function print(
  root: Root,
  source: Source,
  { frontMatter, idOf }: { frontMatter: string; idOf: (heading: Heading) => string | undefined },
): { text: string; origins: Origin[] } {
  const origins: Origin[] = [];
  let place = { line: frontMatter.split('\n').length, column: 1 };
  const top = new Set<Nodes>(root.children);

  const marking = (handle: Handle): Handle => {
    const marked: Handle = (node: Nodes, ...rest) => {
      const written = source.of(node);
      // Further lines of a nested node start with the margins of its lists and quotes, which would be written twice.
      const fits = top.has(node) || (!written?.includes('\n') && !/^(listItem|table)/.test(node.type));
      const verbatim = written !== undefined && fits && source.has(node);
      // What a plugin has added is reported at the last thing that the author wrote.
      if (node.position?.start) place = node.position.start;
      const { line, column } = place;
      const margin =
        verbatim && top.has(node)
          ? /^ *$/.exec(source.text.slice((node.position?.start.offset ?? 0) - column + 1, node.position?.start.offset))
          : null;
      const output = verbatim ? (margin?.[0] ?? '') + written : handle(node, ...rest);
      const [first] = output;
      const { attributes, copy } = node.data ?? {};
      if (!first || node.type === 'text' || node.type === 'root' || !(node.position || top.has(node) || attributes))
        return output;
      const index = origins.push({ offset: 0, line, column: margin ? 1 : column, verbatim, attributes, copy }) - 1;
      const remainder = output.slice(first.length);
      return `${first}\uFDD0${index}[\uFDD1${copy ? `${remainder.slice(0, -1)}\uFDD0${index}]\uFDD1${remainder.slice(-1)}` : remainder}`;
    };
    return Object.assign(marked, { peek: Reflect.get(handle, 'peek') ?? (handle === element ? () => '<' : undefined) });
  };

  const body = toMarkdown(root, {
    extensions: [gfm],
    handlers: Object.fromEntries(
      Object.entries(handlersFor(source, idOf)).map(([type, handle]) => [type, marking(handle)]),
    ),
    unsafe: [
      { character: '{', inConstruct: 'phrasing' },
      { character: '<', inConstruct: 'phrasing' },
    ],
    // Blocks that the author wrote keep the space between them, since the compiler may read the two as one.
    join: [
      (left, right, parent) => {
        const [end, start] = [left.position?.end?.offset, right.position?.start?.offset];
        if (parent.type !== 'root' || end === undefined || start === undefined) return undefined;
        return /^ *\n *$/.test(source.text.slice(end, start)) && source.has(left) && source.has(right) ? 0 : undefined;
      },
    ],
    bullet: '-',
    resourceLink: true,
  });
  return locate(`${frontMatter}\n${body}`, origins);
}
