import type { Link, Nodes, PhrasingContent, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toMarkdown } from 'mdast-util-to-markdown';

// A comment's `<div>` is a word about a tag, never markup.
const WITHOUT_HTML = { extensions: [{ disable: { null: ['htmlFlow', 'htmlText'] } }] };
const SYMBOL_LINK = /(```[\s\S]*?```)|\[\[`?([\w.#]+)`?\]\]/g;

// Read out of context, as screen readers list them, these say nothing of where a link leads.
const VAGUE_LABEL = /^(here|this|link|more)$/i;

function tameLink(link: Link, resolvable: Set<string>): PhrasingContent[] {
  const [label] = link.children;
  if (resolvable.has(link.url)) return [link];
  if (!label || !/^https?:\/\//.test(link.url)) return link.children;
  if (link.children.length > 1 || label.type !== 'text' || !VAGUE_LABEL.test(label.value)) return [link];
  return [{ ...link, children: [{ type: 'text', value: `${label.value} (${new URL(link.url).host})` }] }];
}

/** Replaces what would disturb the page: its outline, its link check, or its promise to load nothing from elsewhere. */
function tame(node: RootContent, resolvable: Set<string>): RootContent[] {
  tameChildren(node, resolvable);
  switch (node.type) {
    case 'heading':
      return [{ type: 'paragraph', children: [{ type: 'strong', children: node.children }] }];
    case 'paragraph': {
      // The space before a removed image would be written as an entity.
      const last = node.children.at(-1);
      if (last?.type === 'text') last.value = last.value.trimEnd();
      return [node];
    }
    case 'image':
    case 'imageReference':
    case 'thematicBreak':
      return [];
    case 'link':
      return tameLink(node, resolvable);
    case 'code':
      return [{ ...node, meta: null }];
    default:
      return [node];
  }
}

function tameChildren(node: Nodes, resolvable: Set<string>) {
  if ('children' in node)
    node.children = node.children.flatMap((child) => tame(child, resolvable)) as PhrasingContent[];
}

/** Makes a package's comment fit to stand in a page, and links the symbols that it names as `[[name]]`. */
export function toProse(comment: string, addressOf: (name: string) => string | undefined): string {
  const addresses = new Set<string>();
  const linked = comment.replace(SYMBOL_LINK, (_, fence: string | undefined, name: string) => {
    if (fence) return fence;
    const address = addressOf(name);
    if (address) addresses.add(address);
    return address ? `[\`${name}\`](${address})` : `\`${name}\``;
  });
  const tree = fromMarkdown(linked, WITHOUT_HTML);
  tameChildren(tree, addresses);
  return toMarkdown(tree, { bullet: '-' }).trim();
}
