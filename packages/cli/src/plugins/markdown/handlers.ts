// Writes the nodes that plugins have made, or have changed too much to be copied, as the compiler reads them.
import { jsx, toJs } from 'estree-util-to-js';
import type { Nodes, Parents, Text } from 'mdast';
import { directiveToMarkdown } from 'mdast-util-directive';
import { gfmToMarkdown } from 'mdast-util-gfm';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { defaultHandlers, type Handle, type Options } from 'mdast-util-to-markdown';
import { isPhrasing } from './source.ts';

const EMOJI = /(:[\w+-]+:)/;
const VOID = /^(area|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

export const gfm: Options = gfmToMarkdown({ tablePipeAlign: false });
const handlersOf = (options: Options): Options['handlers'] =>
  Object.assign({}, ...(options.extensions ?? []).map(handlersOf), options.handlers);
const standard = { ...defaultHandlers, ...handlersOf(gfm), ...handlersOf(directiveToMarkdown()) } as Record<
  string,
  Handle
> &
  Record<'strong' | 'emphasis' | 'delete' | 'heading', Handle>;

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
  const exit = state.enter('phrasing');
  const content = state.containerPhrasing({ ...node, children: literal } as MdxJsxTextElement, {
    ...info,
    before: '>',
    after: '<',
  });
  exit();
  return `${start}>${content}</${name}>`;
};

const text: Handle = ({ value }: Text, _, state, info) =>
  value
    .split(EMOJI)
    .map((part, i, { length }) =>
      i % 2 ? part : state.safe(part, { before: i ? ':' : info.before, after: i < length - 1 ? ':' : info.after }),
    )
    .join('');

/** Whether asterisks count beside punctuation depends on what stands outside them. Tags always do. */
const emphasis = (type: 'strong' | 'emphasis' | 'delete', name: string): Handle => {
  const handle: Handle = (node: Parents, parent, state, info) => {
    const [first, last] = [node.children[0], node.children.at(-1)];
    const isSafe =
      first?.type === 'text' &&
      /^[\p{L}\p{N}]/u.test(first.value) &&
      last?.type === 'text' &&
      /[\p{L}\p{N}]$/u.test(last.value);
    if (isSafe) return standard[type](node, parent, state, info);
    return `<${name}>${state.containerPhrasing(node as MdxJsxTextElement, { ...info, before: '>', after: '<' })}</${name}>`;
  };
  return handle;
};

/** A backslash would show after the marker of an alert, and after an admonition's fence. */
const lineBreak: Handle = (_, __, { stack }) =>
  stack.some((construct) => /^(tableCell|heading)/.test(construct)) ? '<br />' : '  \n';

const expression: Handle = (node) => `{${codeOf(node).trim() ? codeOf(node) : '/* */'}}`;

export const handlers: Record<string, Handle> = {
  ...standard,
  text,
  break: lineBreak,
  strong: emphasis('strong', 'strong'),
  emphasis: emphasis('emphasis', 'em'),
  delete: emphasis('delete', 'del'),
  mdxJsxFlowElement: Object.assign(element, { peek: () => '<' }),
  mdxJsxTextElement: element,
  mdxFlowExpression: expression,
  mdxTextExpression: expression,
  mdxjsEsm: codeOf,
};
