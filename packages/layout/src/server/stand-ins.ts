import type { Node } from '@octavo/manifest';
import type { ShownPage } from '../app.ts';
import type { PageSharing } from './shared-markup.tsx';

/** In the default app, these write the HTML in them without looking at it, as `<pre>` and lazy tabs do. */
const PASSING_ON = new Set(['div', 'figure', 'Tabs', 'TabItem']);

/** Gives the page with placeholders for HTML that React would only copy. */
export function withStandIns(page: ShownPage, standIn: PageSharing['standIn']): ShownPage {
  function replace(node: Node): Node {
    if (node.type === 'html') return { ...node, html: standIn(node.html) };
    if (node.type === 'text' || !node.children || node.props?.lazy) return node;
    const passesOn = PASSING_ON.has(node.type === 'element' ? node.tag : node.name);
    return passesOn ? { ...node, children: node.children.map(replace) } : node;
  }
  return 'body' in page ? { ...page, body: page.body.map(replace) } : page;
}
