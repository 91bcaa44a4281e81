import type { Component, Node } from '@octavo/manifest';
import {
  type ComponentProps,
  createElement,
  type ElementType,
  type ReactElement,
  type ReactNode,
  useMemo,
} from 'react';
import type { Components } from '../app.ts';
import { useComponents, useRuntime, useView } from '../context.ts';
import type { View } from '../view.ts';
import { LoadFailure } from './load-failure.tsx';
import { markupProps } from './markup.ts';

export interface BodyProps extends Omit<ComponentProps<'div'>, 'children' | 'dangerouslySetInnerHTML'> {
  nodes: Node[];
  /** The modules that they import, by specifier, if those are not the page's. */
  modules?: Record<string, object>;
}

const NO_BOX = { display: 'contents' };

const soleMarkup = (nodes: Node[] = []) => (nodes.length === 1 && nodes[0]?.type === 'html' ? nodes[0] : undefined);

/** Stands where something could not be loaded. */
export function ViewFailure(): ReactNode {
  const { retry } = useRuntime();
  const { failure } = useView();
  return failure && <LoadFailure error={failure} retry={retry} />;
}

function resolve({ name, import: source }: Component, components: Components, view: View) {
  if (source && !view.modules[source.module] && view.failure) return ViewFailure;
  const found = (source?.export ?? name)
    .split('.')
    .reduce<unknown>((owner, member) => Object(owner)[member], source ? view.modules[source.module] : components);
  if (found) return found as ElementType;
  throw new Error(
    source
      ? `<${name}> cannot be rendered: ${source.module} has no export "${source.export}".`
      : `<${name}> cannot be rendered: the app has no such component. Add it to "components" in defineApp().`,
  );
}

// Elements are made here and not by a component for each node, so that a parent such as Tabs can read their props.
function toReact(nodes: Node[] = [], components: Components, view: View): ReactNode[] {
  return nodes.map((node) => {
    if (node.type === 'text') return node.text;
    if (node.type === 'html') return createElement('div', { style: NO_BOX, ...markupProps(node) });
    const type =
      node.type === 'component' ? resolve(node, components, view) : ((components[node.tag] ?? node.tag) as ElementType);
    const markup = node.type === 'element' && soleMarkup(node.children);
    if (markup) return createElement(type, { ...node.props, ...markupProps(markup) });
    return createElement(type, node.props, ...toReact(node.children, components, view));
  });
}

/** Renders the body of a page or of a post's preview, in a `<div>` that takes the other props. */
export function Body({ nodes, modules, ...props }: BodyProps): ReactElement {
  const components = useComponents();
  const view = useView();
  const markup = soleMarkup(nodes);
  const children = useMemo(
    () => (markup ? [] : toReact(nodes, components, modules ? { ...view, modules } : view)),
    [markup, nodes, components, view, modules],
  );
  // The key keeps the state of one page's components from passing to the next page's.
  return createElement('div', { key: view.page.path, ...props, ...(markup && markupProps(markup)) }, ...children);
}
