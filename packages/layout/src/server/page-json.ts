import type { ShownPage } from '../app.ts';
import { MARKUP_ATTRIBUTE, numberMarkup } from '../page/markup.ts';
import { inlineJson } from './html.ts';

/** The start of an HTML string, or a tag of an element whose content a browser keeps out of the document. */
const LANDMARK = new RegExp(` ${MARKUP_ATTRIBUTE}="(\\d+)">|<(/?)(?:noscript|template|iframe)\\b`, 'g');

/** Serialises a page without the HTML strings that the browser can read from the rendered markup. */
export function pageJson(page: ShownPage, markup: string): string {
  const nodes = numberMarkup(page);
  const strings = nodes.map((node) => node.html);
  let hiddenDepth = 0;
  for (const { 0: landmark, 1: number, 2: closing, index } of markup.matchAll(LANDMARK)) {
    const node = nodes[Number(number)];
    if (number === undefined) hiddenDepth = Math.max(0, hiddenDepth + (closing ? -1 : 1));
    else if (node && hiddenDepth === 0 && markup.startsWith(node.html, index + landmark.length)) node.html = '';
  }
  const json = inlineJson(page);
  nodes.forEach((node, number) => {
    node.html = strings[number] ?? '';
  });
  return json;
}
