import type { HeadTag } from '@octavo/manifest';
import {
  alternatesOf,
  defaultTags,
  type HeadEntries,
  identityOf,
  MANAGED,
  type MergedHead,
  mergeTags,
  PRERENDERED,
  pageTags,
} from '../head/tags.ts';
import type { View } from '../view.ts';

export interface DocumentHead extends HeadEntries {
  /** Brings the head up to date with a page, and with the `Head` components that are mounted. */
  show: (view: View) => void;
}

function toElement({ tagName, attributes = {}, innerHTML = '' }: HeadTag) {
  const element = document.createElement(tagName);
  for (const [name, value] of Object.entries({ ...attributes, [MANAGED]: '' })) element.setAttribute(name, value);
  element[tagName === 'title' ? 'textContent' : 'innerHTML'] = innerHTML;
  return element;
}

/** React may have adopted the element while hydrating, and throws if it later finds one without a parent. */
const discard = (element: Element) => new DocumentFragment().append(element);

/** The identity of a `<title>`, `<meta>` or `<link>` that a component has rendered without `Head`. */
function reactIdentity(node: Node) {
  if (!(node instanceof Element) || node.hasAttribute(MANAGED)) return undefined;
  const attributes = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
  return identityOf({ tagName: node.localName, attributes });
}

/** React adopts what was prerendered for it only if it hydrates. If it renders afresh, it adds elements of its own. */
function discardUnadopted(isHydrated: boolean) {
  for (const element of document.head.querySelectorAll(`[${PRERENDERED}]`)) {
    const unmarked = element.cloneNode(true) as Element;
    unmarked.removeAttribute(PRERENDERED);
    if (!isHydrated || [...document.head.children].some((other) => other.isEqualNode(unmarked))) discard(element);
  }
}

/** Leaves alone the elements that are still wanted, so that no script runs twice and no style sheet flickers. */
function replaceElements(tags: HeadTag[]) {
  const stale = new Set(document.head.querySelectorAll(`[${MANAGED}]`));
  for (const element of tags.map(toElement)) {
    const same = [...stale].find((old) => old.isEqualNode(element));
    if (same) stale.delete(same);
    else document.head.append(element);
  }
  stale.forEach(discard);
}

/**
 * Classes are changed one by one, since other scripts add their own. Nothing is set to what it is already, which for
 * `lang` would make the browser work out every style again.
 */
function replaceAttributes(element: Element, before: Record<string, string>, after: Record<string, string>) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = after[name];
    if (name === 'class') {
      const wanted: string[] = value?.match(/\S+/g) ?? [];
      for (const each of [...(before.class?.match(/\S+/g) ?? []), ...wanted]) {
        element.classList.toggle(each, wanted.includes(each));
      }
    } else if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

export function createDocumentHead(): DocumentHead {
  const entries = new Map<number, HeadTag[]>();
  let view: View | undefined;
  let applied: MergedHead = { tags: [], html: {}, body: {} };
  let scheduled = false;

  function update() {
    scheduled = false;
    if (!view) return;
    const added = [...entries].sort(([a], [b]) => a - b).flatMap(([, tags]) => tags);
    const { site, page } = view;
    const alternates = alternatesOf(site, page).map((to) => ({
      tagName: 'link',
      attributes: { rel: 'alternate', ...to },
    }));
    const merged = mergeTags([...defaultTags(site), ...pageTags(site, page), ...alternates, ...added]);
    const taken = new Set([...document.head.children].map(reactIdentity).filter(Boolean));
    replaceElements(merged.tags.filter((tag) => !taken.has(identityOf(tag))));
    replaceAttributes(document.documentElement, applied.html, merged.html);
    replaceAttributes(document.body, applied.body, merged.body);
    applied = merged;
  }

  function schedule() {
    if (!scheduled) queueMicrotask(() => scheduled && update());
    scheduled = true;
  }

  new MutationObserver((changes) => {
    if (!changes.some(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes].some(reactIdentity))) return;
    discardUnadopted(true);
    schedule();
  }).observe(document.head, { childList: true });

  return {
    show(next) {
      if (!view) discardUnadopted(!next.failure);
      view = next;
      update();
    },
    add(tags, order) {
      entries.set(order, tags);
      schedule();
      return () => {
        entries.delete(order);
        schedule();
      };
    },
  };
}
