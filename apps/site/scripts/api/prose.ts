import type { Link, Nodes, PhrasingContent, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toMarkdown } from 'mdast-util-to-markdown';

// A comment's `<div>` is a word about a tag, never markup.
const WITHOUT_HTML = { extensions: [{ disable: { null: ['htmlFlow', 'htmlText'] } }] };
const SYMBOL_LINK = /(```[\s\S]*?```)|\[\[`*([\w.#]+)`*\]\]/g;
// A tag that TypeDoc did not recognise, for a stray quote or colon beside it.
const MISTYPED_DEFAULT = /^'?@default(?:Value)?:? (.+)$/gm;
const EMPTY_TAG = /^\*\*\w+:\*\* *$(?!\n+```)/gm;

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
  const mended = comment.replaceAll('\r', '').replace(MISTYPED_DEFAULT, '\n**Default:** `$1`').replace(EMPTY_TAG, '');
  const linked = mended.replace(SYMBOL_LINK, (_, fence: string | undefined, name: string) => {
    if (fence) return fence;
    const address = addressOf(name) ?? addressOf(name.replace(/[.#].*/, ''));
    if (address) addresses.add(address);
    return address ? `[\`${name}\`](${address})` : `\`${name}\``;
  });
  const tree = fromMarkdown(linked, WITHOUT_HTML);
  tameChildren(tree, addresses);
  return toMarkdown(tree, { bullet: '-' }).trim();
}

/** The sentence that opens a comment, on one line and with no links. */
export function firstSentence(comment: string): string {
  const [block] = fromMarkdown(
    toProse(comment, () => undefined),
    WITHOUT_HTML,
  ).children;
  if (block?.type !== 'paragraph') return '';
  const children: PhrasingContent[] = [];
  for (const child of block.children.flatMap((node) => (node.type === 'link' ? node.children : node))) {
    const sentence = child.type === 'text' && /^.*?(?<!\b(e\.g|i\.e|etc))\.(?=\s|$)/s.exec(child.value)?.[0];
    children.push(sentence ? { type: 'text', value: sentence } : child);
    if (sentence) break;
  }
  return toMarkdown({ type: 'paragraph', children }).replace(/\s+/g, ' ').trim();
}
