import { ANNOUNCER_ID, mainContent, moveFocus } from '../page/focus.ts';
import type { Scene } from './navigator.ts';
import { revealTarget, type ScrollMemory } from './scroll.ts';

/** Does what a browser does at a new address: scrolls, moves the focus, and tells a screen reader of the page. */
export function arrive(
  { view, address, cause }: Scene,
  before: Scene,
  scroll: ScrollMemory,
  prerendered: boolean,
): void {
  const position = scroll.arrive();
  // The browser has scrolled a prerendered page already, unless it was told to leave that to us.
  const restorable = position !== undefined && history.scrollRestoration === 'manual';
  if (cause === 'load' && prerendered && view === before.view && !restorable) return;
  const samePage = cause !== 'load' && address.pathname === before.address.pathname;
  const onlyQuery = samePage && address.search !== before.address.search && address.hash === before.address.hash;
  const restores = cause !== 'link' && position !== undefined;
  if (onlyQuery && !restores) return;

  const target = restores ? undefined : revealTarget(address.hash);
  if (target) target.scrollIntoView(samePage ? undefined : { behavior: 'instant' });
  else if (restores || !samePage || !address.hash)
    scrollTo({ top: restores ? position : 0, left: 0, behavior: 'instant' });
  if (samePage || cause === 'load') return;

  const content = mainContent();
  const focused = document.activeElement;
  const pageTookFocus = content?.contains(focused) && focused?.matches('input, textarea, [contenteditable]');
  const start = target ?? content;
  if (start && !pageTookFocus) moveFocus(start);
  document.getElementById(ANNOUNCER_ID)?.replaceChildren(document.title);
}
