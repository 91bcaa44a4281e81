// Turns mdast into hast for rehype plugins, and their result back. What they leave alone becomes the node that it came
// from, so that it is compiled as on any page.
import type * as Hast from 'hast';
import type * as Mdast from 'mdast';
import { defaultHandlers, type Handler, toHast } from 'mdast-util-to-hast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { find, html, svg } from 'property-information';
import { childrenOf, isPhrasing, type Source } from './source.ts';

type Node = Hast.RootContent;

/** The compiler renders these. In hast they have stand-ins, since a plugin may refuse a node that it does not know. */
const KEPT = /^(mdx|footnote|definition$|html$)|Directive$/;
const BLOCK_TAG =
  /^(article|aside|blockquote|d[dlt]|details|div|fig\w+|footer|header|hr|li|nav|[ou]l|p|pre|section|summary|t(able|body|head|foot|[dhr]))$/;
const handlers = defaultHandlers as Record<string, Handler | undefined>;

const isSpace = (node: Node | Mdast.Nodes) => node.type === 'text' && /^[ \t\n]*$/.test(node.value);
const below = (node: Node | Hast.Root): Node[] => ('children' in node ? node.children : []);
const textOf = (node: Node): string => (node.type === 'text' ? node.value : below(node).map(textOf).join(''));
const fieldsOf = (node: Node) => {
  if (node.type === 'element')
    return JSON.stringify([node.tagName, Object.entries(attributesOf(node.properties)).sort()]);
  return node.type === 'text'
    ? node.value
    : JSON.stringify({ ...node, children: undefined, position: undefined, data: undefined });
};
const placeOf = ({ position, ...node }: Node) =>
  position?.start && `${'tagName' in node ? node.tagName : node.type} ${position.start.offset} ${position.end?.offset}`;
const asksForHtml = ({ type, data }: Mdast.Nodes) =>
  Boolean(data?.hName || data?.hProperties || data?.hChildren) || !(handlers[type] || KEPT.test(type));
export const isMarkdown = (node: Mdast.Nodes): boolean => !asksForHtml(node) && childrenOf(node).every(isMarkdown);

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

const copyOf = (node: Mdast.Nodes, source: Source) =>
  node.type === 'code' ? toMarkdown(node).trimEnd() : source.of(node);

const withChildren = (node: object, children: Mdast.Nodes[]) => ({ ...node, children }) as Mdast.Nodes;

/** The hast for a node that the compiler renders. */
function standInFor(node: Mdast.Nodes, children: Hast.ElementContent[]): Hast.ElementContent {
  const { type, position } = node;
  const isMasked = 'value' in node && /^(<\? *\?>)?$/.test(node.value.trim());
  if (type === 'definition' || isMasked) return { type: 'comment', value: '', position };
  if (type === 'html') return { type: 'raw', value: node.value, position };
  if (type.startsWith('mdx')) return { ...node, ...('children' in node && { children }) } as Hast.ElementContent;
  const tagName = type === 'containerDirective' ? 'admonition' : isPhrasing(node) ? 'span' : 'div';
  return { type: 'element', tagName, properties: {}, children, position };
}

/** A node of hast as plugins got it. */
interface Before {
  origin: Mdast.Nodes | undefined;
  fields: string;
  children: Before[];
}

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
    else if (KEPT.test(node.type) && !node.data?.hName) result = standInFor(node, state.all(node));
    else {
      const children: Hast.ElementContent[] = 'value' in node ? [{ type: 'text', value: node.value }] : state.all(node);
      const tagName = 'value' in node ? 'span' : 'div';
      result = state.applyData(node, { type: 'element', tagName, properties: {}, children, position: node.position });
    }
    const first = Array.isArray(result) ? result[0] : result;
    if (node.type === 'heading' && first?.type === 'element') first.properties.id ??= idOf(node);
    if (first && first.type !== 'text') origins.set(first, node);
    return result;
  };
  const own = Object.fromEntries(Object.keys(handlers).map((type) => [type, handle]));
  const tree = toHast(root, { handlers: { ...own, root: handlers.root }, unknownHandler: handle }) as Hast.Root;

  // A plugin such as rehype-raw makes every node anew, with the position that it had.
  const known = new Map<Node | string | undefined, Before>();
  const top = (function remember(node: Node): Before {
    const before = { origin: origins.get(node), fields: fieldsOf(node), children: below(node).map(remember) };
    known.set(node, before);
    if (node.type !== 'text' && node.position?.start?.offset !== undefined) known.set(placeOf(node), before);
    return before;
  })(tree as unknown as Node);
  const beforeOf = (node: Node) => known.get(node) ?? known.get(placeOf(node));
  const originOf = (node: Node) => beforeOf(node)?.origin;
  const hasFields = (node: Node, before = beforeOf(node)) =>
    before?.fields === fieldsOf(node) && !(before.origin && asksForHtml(before.origin));
  const isUntouched = (node: Node, before = beforeOf(node)): boolean =>
    hasFields(node, before) &&
    below(node).length === before?.children.length &&
    below(node).every(
      (child, i) => originOf(child) === before.children[i]?.origin && isUntouched(child, before.children[i]),
    );
  const isTaskBox = (node: Hast.Element) => node.tagName === 'input' && !originOf(node) && Boolean(beforeOf(node));
  const parts = (node: Node) => below(node).filter((child) => !isSpace(child));
  const isGenerated = (node: Node): boolean => !originOf(node) && below(node).every(isGenerated);

  function contentOf(parent: Node | Hast.Root, inSvg = false): Mdast.Nodes[] {
    const [now, then] = [below(parent), (parent.type === 'root' ? top : beforeOf(parent))?.children];
    return now.flatMap((child: Node | Hast.Root, i) => {
      const replaced = then?.length === now.length ? then[i]?.origin : undefined;
      // Some plugins put a whole tree in the place of a node.
      const nodes = child.type === 'root' ? child.children : [child];
      const restored = nodes.flatMap((node) => {
        // The author did not write the line feed after a break, or the space after a box.
        const previous = now[i - 1];
        const added = previous?.type === 'element' && (previous.tagName === 'br' ? '\n' : isTaskBox(previous) && ' ');
        if (node.type !== 'text' || !added || !node.value.startsWith(added)) return restore(node, inSvg) ?? [];
        return node.value === added ? [] : { type: 'text' as const, value: node.value.slice(1) };
      });
      // A formula or a fence is of more use to a reader of Markdown than the HTML that it became.
      const [only] = restored;
      const isSource = replaced && 'value' in replaced && (replaced.type === 'code' || asksForHtml(replaced));
      if (
        isSource &&
        restored.length === 1 &&
        only?.type.startsWith('mdxJsx') &&
        nodes.flatMap(below).every(isGenerated)
      ) {
        return { ...only, data: { copy: copyOf(replaced, source) } } as Mdast.Nodes;
      }
      return restored;
    });
  }

  /** Markdown for an element whose own fields are as they were, if all its parts still fit in that. */
  function restoreContainer(node: Node, origin: Mdast.Nodes): Mdast.Nodes | undefined {
    switch (origin.type) {
      case 'list': {
        const items = parts(node);
        if (!items.every((item) => hasFields(item) && originOf(item))) return undefined;
        const restored = items.map((item) => {
          const written = originOf(item) as Mdast.ListItem;
          if (isUntouched(item) && isMarkdown(written)) return written;
          // The paragraphs of a tight list have no elements.
          const [blocks, then] = [asBlocks(contentOf(item)), written.children];
          const isBare = (block: Mdast.Nodes, i: number) =>
            blocks.length === then.length &&
            block.type === 'paragraph' &&
            then[i]?.type === 'paragraph' &&
            !block.position;
          return withChildren(
            written,
            blocks.map((block, i) => (isBare(block, i) ? { ...block, position: then[i]?.position } : block)),
          );
        });
        return withChildren(origin, restored);
      }
      case 'table': {
        const rows = parts(node).flatMap(parts);
        if (![...parts(node), ...rows, ...rows.flatMap(parts)].every((part) => hasFields(part))) return undefined;
        if (rows.length !== origin.children.length) return undefined;
        // Cells for which the table has no column are not in the hast.
        const restored = rows.map((row, i) => {
          const written = (originOf(row) ?? origin.children[i]) as Mdast.TableRow;
          const cells = parts(row).map((cell, j) =>
            withChildren(written.children[j] ?? { type: 'tableCell' }, contentOf(cell)),
          );
          const isPadding = (cell: Mdast.Nodes, j: number) => j >= written.children.length && !childrenOf(cell).length;
          return withChildren(written, [
            ...cells.filter((cell, j) => !isPadding(cell, j)),
            ...written.children.slice(cells.length),
          ]);
        });
        return withChildren(origin, restored);
      }
      case 'blockquote':
      case 'containerDirective':
      case 'footnoteDefinition':
        return withChildren(origin, asBlocks(contentOf(node)));
      case 'paragraph':
      case 'emphasis':
      case 'strong':
      case 'delete':
      case 'textDirective':
      case 'leafDirective':
        return withChildren(origin, contentOf(node));
      default:
        return undefined;
    }
  }

  /** An address that is still the same keeps its spelling, which hast has percent-encoded. */
  function keepsTarget(node: Hast.Element, ...names: string[]) {
    const [, entries]: [string, [string, string][]] = JSON.parse(beforeOf(node)?.fields ?? '["", []]');
    const [then, now] = [Object.fromEntries(entries), attributesOf(node.properties)];
    const asked = originOf(node)?.data?.hProperties ?? {};
    return names.every((name) => then[name] === now[name] && !(name in asked));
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
    if (origin?.type === 'inlineCode' && hasFields(node) && node.children.every(({ type }) => type === 'text')) {
      return { ...origin, value: textOf(node) };
    }
    if (name === 'img' && origin?.type.startsWith('image')) {
      const { src = '', alt, title, ...attributes } = all;
      if (keepsTarget(node, 'src', 'alt', 'title')) return { ...origin, data: { attributes } } as Mdast.Nodes;
      return { type: 'image', url: src, alt, title, position, data: { attributes } };
    }
    const children = contentOf(node, inSvg);
    const isInline = children.every((child) => isPhrasing(child) || child.type === 'html');
    if (name === 'a' && origin?.type.startsWith('link') && isInline) {
      const { href = '', title, ...attributes } = all;
      if (keepsTarget(node, 'href', 'title')) return withChildren({ ...origin, data: { attributes } }, children);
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
    const origin = originOf(node);
    const isPart = origin?.type === 'listItem' || origin?.type === 'tableRow';
    if (origin && !isPart && isUntouched(node) && isMarkdown(origin)) return origin;
    switch (node.type) {
      case 'text':
        // Text that a plugin has parsed from HTML of its own has a position there.
        return { type: 'text', value: node.value, position: source.find(node) && node.position };
      case 'comment':
      case 'doctype':
        return undefined;
      case 'raw':
        return { type: 'html', value: node.value };
      case 'element':
        // The box of a task is written with its item.
        if (isTaskBox(node)) return undefined;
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

  /** Knows a copy without a position, such as a task's box or an empty cell, by its place in its parent. */
  function recognize(node: Node) {
    const then = beforeOf(node)?.children.filter(({ fields }) => fields.trim());
    for (const [i, child] of parts(node).entries()) {
      const before = then?.[i];
      if (before && !before.origin && !beforeOf(child) && before.fields === fieldsOf(child)) known.set(child, before);
      recognize(child);
    }
  }

  function toMdast(result: Hast.Root) {
    result.children.forEach(recognize);
    const blocks = asBlocks(contentOf(result));
    // Links need their definitions, even if a plugin has dropped the stand-ins.
    const lost = root.children.filter((node) => node.type === 'definition' && !blocks.includes(node));
    return withChildren(root, [...blocks, ...lost]) as Mdast.Root;
  }

  return { tree, toMdast };
}
