import type { HeadTag } from '@octavo/manifest';
import { defaultTags, type HeadEntries, MANAGED, type MergedHead, mergeTags, pageTags } from '../head/tags.ts';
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

/** Leaves alone the elements that are still wanted, so that no script runs twice and no style sheet flickers. */
function replaceElements(tags: HeadTag[]) {
  const stale = new Set(document.head.querySelectorAll(`[${MANAGED}]`));
  for (const element of tags.map(toElement)) {
    const same = [...stale].find((old) => old.isEqualNode(element));
    if (same) stale.delete(same);
    else document.head.append(element);
  }
  for (const element of stale) element.remove();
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
    const merged = mergeTags([...defaultTags(view.site), ...pageTags(view.site, view.page), ...added]);
    replaceElements(merged.tags);
    replaceAttributes(document.documentElement, applied.html, merged.html);
    replaceAttributes(document.body, applied.body, merged.body);
    applied = merged;
  }

  function schedule() {
    if (!scheduled) queueMicrotask(() => scheduled && update());
    scheduled = true;
  }

  return {
    show(next) {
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
