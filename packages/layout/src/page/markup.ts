import type { HTML, Node } from '@octavo/manifest';
import type { ShownPage } from '../app.ts';

/** Numbers the elements whose content is one of the page's HTML strings, so that the inlined JSON can do without it. */
export const MARKUP_ATTRIBUTE = 'data-oc-html';

interface MarkupProps {
  dangerouslySetInnerHTML: { __html: string };
  [MARKUP_ATTRIBUTE]?: number;
}

const numbers = /* @__PURE__ */ new WeakMap<HTML, number>();
const contents = /* @__PURE__ */ new WeakMap<HTML, MarkupProps['dangerouslySetInnerHTML']>();

/** Numbers the HTML nodes of a page, alike at build time and in the browser, and returns them in that order. */
export function numberMarkup(page: ShownPage): HTML[] {
  const found: HTML[] = [];
  const visit = (node: Node) => {
    if (node.type === 'html') numbers.set(node, found.push(node) - 1);
    else if (node.type !== 'text') node.children?.forEach(visit);
  };
  for (const holder of 'posts' in page ? page.posts : [page]) if ('body' in holder) holder.body.forEach(visit);
  return found;
}

/** The props of an element that holds an HTML node. React would rewrite the DOM for each new `__html` object. */
export function markupProps(node: HTML): MarkupProps {
  const content = contents.get(node) ?? { __html: node.html };
  contents.set(node, content);
  return { dangerouslySetInnerHTML: content, [MARKUP_ATTRIBUTE]: numbers.get(node) };
}
