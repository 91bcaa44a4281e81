import type { ShownPage } from '../app.ts';
import { MARKUP_ATTRIBUTE, numberMarkup } from '../page/markup.ts';
import { inlineJson } from './html.ts';

/** The start of an HTML string, or a tag of an element whose content a browser keeps out of the document. */
const LANDMARK = new RegExp(` ${MARKUP_ATTRIBUTE}="(\\d+)">|<(/?)(?:noscript|template|iframe)\\b`, 'g');

/**
 * Serialises a page without the HTML strings that the browser can read from the markup. `rendered` holds what React was
 * given for each of them, which may be a placeholder.
 */
export function pageJson(page: ShownPage, rendered: string[], markup: string): string {
  const nodes = numberMarkup(page);
  const strings = nodes.map((node) => node.html);
  let hiddenDepth = 0;
  for (let found = LANDMARK.exec(markup); found; found = LANDMARK.exec(markup)) {
    const [, number, closing] = found;
    const node = nodes[Number(number)];
    const html = rendered[Number(number)] ?? '';
    const end = LANDMARK.lastIndex + html.length;
    if (number === undefined) {
      hiddenDepth = Math.max(0, hiddenDepth + (closing ? -1 : 1));
      // V8 compares whole strings many times as fast as it does with startsWith.
    } else if (node && hiddenDepth === 0 && markup.slice(LANDMARK.lastIndex, end) === html) {
      node.html = '';
      LANDMARK.lastIndex = end;
    }
  }
  const json = inlineJson(page);
  nodes.forEach((node, number) => {
    node.html = strings[number] ?? '';
  });
  return json;
}
