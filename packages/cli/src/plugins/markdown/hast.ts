// Turns mdast into hast for rehype plugins, and their result back. What they leave alone becomes the node that it came
// from, so that it is compiled as on any page.
import type * as Hast from 'hast';
import type * as Mdast from 'mdast';
import { defaultHandlers, type Handler, toHast } from 'mdast-util-to-hast';
import { find, html, svg } from 'property-information';
import { childrenOf, type Source } from './source.ts';

type Node = Hast.RootContent;

/** These stay in the tree as they are, with hast as their children. */
const KEPT = /^(mdx|footnote|definition$|html$)|Directive$/;
const PHRASING =
  /^(text|emphasis|strong|delete|inlineCode|break|link|image|footnoteReference|mdxJsxText|mdxText|textDirective)/;
const BLOCK_TAG =
  /^(article|aside|blockquote|d[dlt]|details|div|fig\w+|footer|header|hr|li|nav|[ou]l|p|pre|section|summary|t(able|body|head|foot|[dhr]))$/;
const handlers: Record<string, Handler | undefined> = defaultHandlers;

export const isPhrasing = (node: Mdast.Nodes): boolean => PHRASING.test(node.type);
const isSpace = (node: Node | Mdast.Nodes) => node.type === 'text' && /^[ \t\n]*$/.test(node.value);
const below = (node: Node | Hast.Root): Node[] => ('children' in node ? node.children : []);
const textOf = (node: Node): string => (node.type === 'text' ? node.value : below(node).map(textOf).join(''));
const fieldsOf = (node: Node) => JSON.stringify({ ...node, children: undefined, position: undefined, data: undefined });
const asksForHtml = ({ type, data }: Mdast.Nodes) =>
  Boolean(data?.hName || data?.hProperties || data?.hChildren) || !(handlers[type] || KEPT.test(type));
const isMarkdown = (node: Mdast.Nodes): boolean => !asksForHtml(node) && childrenOf(node).every(isMarkdown);

function attributesOf(properties: Hast.Properties = {}, inSvg = false) {
  const attributes: Record<string, string> = {};
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined || value === null || value === false) continue;
    const { attribute, commaSeparated } = find(inSvg ? svg : html, key);
    attributes[attribute] = Array.isArray(value)
      ? value.join(commaSeparated ? ', ' : ' ')
      : value === true
        ? ''
        : `${value}`;
  }
  return attributes;
}

/** Puts each run of phrasing in a paragraph. */
function asBlocks(nodes: Mdast.Nodes[]) {
  const blocks: Mdast.Nodes[] = [];
  let run: Mdast.Nodes[] | undefined;
  for (const node of nodes) {
    if (!isPhrasing(node) && !(run && node.type === 'html' && !node.value.includes('\n'))) {
      blocks.push(node);
      run = undefined;
    } else if (run) {
      run.push(node);
    } else if (!isSpace(node)) {
      run = [node];
      blocks.push({ type: 'paragraph', children: run as Mdast.PhrasingContent[] });
    }
  }
  for (const block of blocks) {
    if (block.type !== 'paragraph' || block.position) continue;
    const [first, last] = [block.children[0], block.children.at(-1)];
    if (first?.type === 'text') block.children[0] = { ...first, value: first.value.replace(/^\n+/, '') };
    if (last && isSpace(last)) block.children.pop();
  }
  return blocks;
}

const withChildren = (node: object, children: Mdast.Nodes[]) => ({ ...node, children }) as Mdast.Nodes;

export interface Conversion {
  tree: Hast.Root;
  toMdast(tree: Hast.Root): Mdast.Root;
}

export function convert(
  root: Mdast.Root,
  source: Source,
  idOf: (heading: Mdast.Heading) => string | undefined,
): Conversion {
  const origins = new Map<Node, Mdast.Nodes>();
  const handle: Handler = (state, node: Mdast.Nodes, parent) => {
    const known = KEPT.test(node.type) ? undefined : handlers[node.type];
    let result: ReturnType<Handler>;
    if (known) result = known(state, node, parent);
    else if (KEPT.test(node.type) && !node.data?.hName) {
      result = { ...node, ...('children' in node && { children: state.all(node) }) } as Hast.ElementContent;
    } else {
      const children: Hast.ElementContent[] = 'value' in node ? [{ type: 'text', value: node.value }] : state.all(node);
      const tagName = 'value' in node ? 'span' : 'div';
      result = state.applyData(node, { type: 'element', tagName, properties: {}, children, position: node.position });
    }
    const first = Array.isArray(result) ? result[0] : result;
    if (node.type === 'heading' && first?.type === 'element') first.properties.id ??= idOf(node);
    if (first) origins.set(first, node);
    return result;
  };
  const own = Object.fromEntries(Object.keys(handlers).map((type) => [type, handle]));
  const tree = toHast(root, { handlers: { ...own, root: defaultHandlers.root }, unknownHandler: handle }) as Hast.Root;

  const before = new Map<Node | Hast.Root, { fields: string; children: Node[] }>();
  (function remember(node: Node | Hast.Root) {
    before.set(node, { fields: fieldsOf(node as Node), children: [...below(node)] });
    below(node).forEach(remember);
  })(tree);
  const hasFields = (node: Node) => {
    const origin = origins.get(node);
    return before.get(node)?.fields === fieldsOf(node) && !(origin && asksForHtml(origin));
  };
  const isUntouched = (node: Node): boolean => {
    const [now, then] = [below(node), before.get(node)?.children];
    return (
      hasFields(node) && now.length === then?.length && now.every((child, i) => child === then[i] && isUntouched(child))
    );
  };
  const parts = (node: Node) => below(node).filter((child) => !isSpace(child));
  const isGenerated = (node: Node): boolean => !origins.has(node) && below(node).every(isGenerated);

  function contentOf(parent: Node | Hast.Root, inSvg = false): Mdast.Nodes[] {
    const [now, then] = [below(parent), before.get(parent)?.children];
    return now.flatMap((child, i) => {
      const previous = now[i - 1];
      // A break is followed by a line feed that the author did not write.
      if (child.type === 'text' && child.value === '\n' && previous && origins.get(previous)?.type === 'break')
        return [];
      const node = restore(child, inSvg);
      const replaced = then?.length === now.length ? then[i] : undefined;
      const origin = replaced && origins.get(replaced);
      // A formula, say, is of more use to a reader of Markdown than the HTML that it became.
      if (
        node?.type.startsWith('mdxJsx') &&
        origin &&
        'value' in origin &&
        below(child).every(isGenerated) &&
        asksForHtml(origin)
      ) {
        return { ...node, position: origin.position, data: { copy: source.of(origin) } } as Mdast.Nodes;
      }
      return node ?? [];
    });
  }

  /** Markdown for an element whose own fields are as they were, if all its parts still fit in that. */
  function restoreContainer(node: Node, origin: Mdast.Nodes): Mdast.Nodes | undefined {
    switch (origin.type) {
      case 'list': {
        const items = parts(node);
        if (!items.every((item) => hasFields(item) && origins.has(item))) return undefined;
        const restored = items.map((item) => {
          const written = origins.get(item) as Mdast.ListItem;
          if (isUntouched(item) && isMarkdown(written)) return written;
          return withChildren(written, asBlocks(contentOf(item)));
        });
        return withChildren(origin, restored);
      }
      case 'table': {
        const rows = parts(node).flatMap(parts);
        if (![...parts(node), ...rows, ...rows.flatMap(parts)].every(hasFields)) return undefined;
        const cellsOf = (row: Node) => parts(row).map((cell) => withChildren({ type: 'tableCell' }, contentOf(cell)));
        return withChildren(
          origin,
          rows.map((row) => withChildren({ type: 'tableRow' }, cellsOf(row))),
        );
      }
      case 'blockquote':
        return withChildren(origin, asBlocks(contentOf(node)));
      case 'paragraph':
      case 'emphasis':
      case 'strong':
      case 'delete':
        return withChildren(origin, contentOf(node));
      default:
        return undefined;
    }
  }

  function restoreElement(node: Hast.Element, origin: Mdast.Nodes | undefined, inSvg: boolean): Mdast.Nodes {
    const { tagName: name, position } = node;
    const all = attributesOf(node.properties, inSvg);
    const [code, ...others] = node.children;
    if (
      origin?.type === 'code' &&
      name === 'pre' &&
      code &&
      !others.length &&
      below(code).every(({ type }) => type === 'text')
    ) {
      return { ...origin, value: textOf(code).replace(/\n$/, '') };
    }
    if (name === 'img' && origin?.type.startsWith('image')) {
      const { src = '', alt, title, ...attributes } = all;
      return { type: 'image', url: src, alt, title, position, data: { attributes } };
    }
    const children = contentOf(node, inSvg);
    const isInline = children.every((child) => isPhrasing(child) || child.type === 'html');
    if (name === 'a' && origin?.type.startsWith('link') && isInline) {
      const { href = '', title, ...attributes } = all;
      return withChildren({ type: 'link', url: href, title, position, data: { attributes } }, children);
    }
    if (/^h[1-6]$/.test(name) && isInline) {
      return withChildren({ type: 'heading', depth: Number(name[1]), position, data: { attributes: all } }, children);
    }
    const attributes = Object.entries(all).map(([key, value]) => ({ type: 'mdxJsxAttribute', name: key, value }));
    const type = BLOCK_TAG.test(name) || !isInline ? 'mdxJsxFlowElement' : 'mdxJsxTextElement';
    if (name === 'style' || name === 'script') {
      return withChildren({ type, name, attributes, position }, [{ type: 'html', value: textOf(node) }]);
    }
    return withChildren({ type, name, attributes, position }, isInline ? children : asBlocks(children));
  }

  function restore(node: Node, inSvg: boolean): Mdast.Nodes | undefined {
    const origin = origins.get(node);
    const isPart = origin?.type === 'listItem' || origin?.type === 'tableRow';
    if (origin && !isPart && isUntouched(node) && isMarkdown(origin)) return origin;
    switch (node.type) {
      case 'text':
        return { type: 'text', value: node.value };
      case 'comment':
      case 'doctype':
        return undefined;
      case 'raw':
        return { type: 'html', value: node.value };
      case 'element':
        // The box of a task is written with its item.
        if (node.tagName === 'input' && !origin && before.has(node) && node.properties.disabled) return undefined;
        return (
          (origin && hasFields(node) && restoreContainer(node, origin)) ||
          restoreElement(node, origin, inSvg || node.tagName === 'svg')
        );
      default: {
        if (!('children' in node)) return node as Mdast.Nodes;
        const children = contentOf(node);
        return withChildren(node, children.every(isPhrasing) ? children : asBlocks(children));
      }
    }
  }

  return { tree, toMdast: (result) => withChildren(root, asBlocks(contentOf(result))) as Mdast.Root };
}
