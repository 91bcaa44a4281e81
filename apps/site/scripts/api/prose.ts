import type { Nodes, PhrasingContent, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toMarkdown } from 'mdast-util-to-markdown';

// A comment's `<div>` is a word about a tag, never markup.
const WITHOUT_HTML = { extensions: [{ disable: { null: ['htmlFlow', 'htmlText'] } }] };
const SYMBOL_LINK = /(```[\s\S]*?```)|\[\[`?([\w.#]+)`?\]\]/g;

/** Replaces what would disturb the page: its outline, its link check, or its promise to load nothing from elsewhere. */
function tame(node: RootContent, resolvable: Set<string>): RootContent[] {
  tameChildren(node, resolvable);
  switch (node.type) {
    case 'heading':
      return [{ type: 'paragraph', children: [{ type: 'strong', children: node.children }] }];
    case 'image':
    case 'imageReference':
    case 'thematicBreak':
      return [];
    case 'link':
      if (node.children.length === 0) return [];
      return /^https?:\/\//.test(node.url) || resolvable.has(node.url) ? [node] : node.children;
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
