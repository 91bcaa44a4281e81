import { createProcessor } from '@mdx-js/mdx';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';

const processor = createProcessor({ remarkPlugins: [remarkFrontmatter, remarkGfm] });

const CODE = /^[ \t>]*(?<fence>`{3,}|~{3,})[^`\n]*\n[\s\S]*?^[ \t>]*\k<fence>[`~]*[ \t]*$|(?<ticks>`+)[^\n]+?\k<ticks>/;
const DOCUSAURUS_ONLY = /<!--[\s\S]*?-->|\\?\{#[^}\n]+\}|^(?<margin>[ \t>]*):{3,}\w*(?:\[(?<label>.*)\])?/;
const eitherKind = new RegExp(`(?<code>${CODE.source})|${DOCUSAURUS_ONLY.source}`, 'gm');

/** Parses a page with @mdx-js/mdx, after removing what only Docusaurus's own plugins can read. */
export function parsePage(source: string) {
  const plain = source.replaceAll('\r\n', '\n').replace(eitherKind, (...match) => {
    const { code, margin = '', label = '' } = match.at(-1);
    return code ?? margin + label;
  });
  return processor.parse(plain);
}

/** Stands where a page shows something other than the text of its source. */
const BREAK = '\0';

function inlineText(node): string {
  if (node.type === 'inlineCode') return node.value;
  if (node.type === 'text') return node.value.replace(/:[a-z_+-][\w+-]*:/g, BREAK);
  return node.children?.length ? node.children.map(inlineText).join('') : BREAK;
}

/** Lists each paragraph, table cell and line of code. */
export function passages(node): string[] {
  if (node.type === 'code')
    return node.value.split('\n').filter((line) => !/highlight-(next-line|start|end)/.test(line));
  if (node.type === 'paragraph' || node.type === 'tableCell') return inlineText(node).split(BREAK);
  return node.children?.flatMap(passages) ?? [];
}

/** All that MDX takes to be prose, outside code. */
export function prose(node): string {
  return node.type === 'text' ? node.value : (node.children?.map(prose).join('') ?? '');
}
