import type { DefaultTreeAdapterTypes as Dom } from 'parse5';

export const attribute = (element: Dom.Element, name: string) => element.attrs.find((a) => a.name === name)?.value;

/** Finds the first element of a class in a tree from parse5. */
export function findByClass(parent: Dom.ParentNode, name: string): Dom.Element | undefined {
  for (const node of parent.childNodes) {
    if (!('tagName' in node)) continue;
    const found = attribute(node, 'class')?.split(' ').includes(name) ? node : findByClass(node, name);
    if (found) return found;
  }
  return undefined;
}

/** The text within a node, leaving out the elements that `skip` names. */
export function textOf(node: Dom.Node, skip: string[] = []): string {
  if ('value' in node) return node.value;
  if (!('childNodes' in node) || skip.includes(node.nodeName)) return '';
  return node.childNodes.map((child) => textOf(child, skip)).join('');
}
