import { decode } from '../paths.ts';

/** Tabs nest no deeper. It also ends the attempt on a tab that refuses to be selected. */
const MAX_TAB_DEPTH = 8;

/** Finds what a hash points to. A tab panel that mounts only when selected stands for the ids in its `data-ids`. */
export function findTarget(hash: string): HTMLElement | undefined {
  const find = (name: string) =>
    document.getElementById(name) ??
    document.getElementsByName(name)[0] ??
    document.querySelector<HTMLElement>(`[data-ids~="${CSS.escape(name)}"]`);
  return (hash && (find(hash.slice(1)) ?? find(decode(hash.slice(1))))) || undefined;
}

/** Selects the tab of a panel, if that is hidden. React cannot do so during a commit, so call it in the next frame. */
export function showPanel(panel: Element | null | undefined): boolean {
  const tab = panel?.matches('[hidden]') && document.getElementById(panel.getAttribute('aria-labelledby') ?? '');
  if (tab) tab.click();
  return Boolean(tab);
}

/** Scrolls to what a hash points to, after opening the `<details>` and tabs around it. `scrolled` if the browser has tried. */
export function revealTarget(hash: string, scrolled: boolean, options?: ScrollIntoViewOptions): void {
  function open() {
    const target = findTarget(hash);
    for (let parent = target?.parentElement; parent; parent = parent.parentElement) {
      if (parent instanceof HTMLDetailsElement && target?.closest('summary')?.parentElement !== parent)
        parent.open = true;
    }
    target?.scrollIntoView(options);
  }
  if (!scrolled) open();
  requestAnimationFrame(() => {
    let depth = 0;
    while (depth < MAX_TAB_DEPTH && showPanel(findTarget(hash)?.closest('[role=tabpanel][hidden]'))) depth++;
    if (depth > 0) open();
  });
}
