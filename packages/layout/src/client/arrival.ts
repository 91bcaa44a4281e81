import { ANNOUNCER_ID, mainContent, moveFocus } from '../page/focus.ts';
import type { Visit } from './navigator.ts';
import { restorePosition } from './position.ts';
import { findTarget, revealTarget } from './reveal.ts';
import type { ScrollMemory } from './scroll.ts';

/** Does what a browser does at a new address: scrolls, moves the focus, and tells a screen reader of the page. */
export function arrive(
  { view, address, cause }: Visit,
  before: Visit,
  scroll: ScrollMemory,
  prerendered: boolean,
): void {
  const position = scroll.arrive();
  const samePage = cause !== 'load' && address.pathname === before.address.pathname;
  const onlyQuery = samePage && address.search !== before.address.search && address.hash === before.address.hash;
  // The browser has scrolled a prerendered page already.
  const scrolled = cause === 'load' && prerendered && view === before.view;
  const restores = cause !== 'link' && position;
  const target = restores ? undefined : findTarget(address.hash);

  if (restores) {
    restorePosition(position, scrolled && history.scrollRestoration === 'auto');
  } else if (onlyQuery) {
    return;
  } else if (target) {
    revealTarget(address.hash, scrolled, samePage ? undefined : { behavior: 'instant' });
  } else if (!scrolled && !(samePage && address.hash)) {
    scrollTo({ top: 0, left: 0, behavior: 'instant' });
  }
  if (samePage || cause === 'load') return;

  const content = mainContent();
  const focused = document.activeElement;
  const pageTookFocus = content?.contains(focused) && focused?.matches('input, textarea, [contenteditable]');
  const start = target && !target.closest('[hidden]') ? target : content;
  if (start && !pageTookFocus) moveFocus(start);
  document.getElementById(ANNOUNCER_ID)?.replaceChildren(document.title);
}
