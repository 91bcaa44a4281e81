import { decode } from '../paths.ts';
import { remember } from '../recent.ts';

const STORAGE_KEY = 'octavo.scroll';
const ENTRIES_KEPT = 100;

/** Names the current entry of the history. The router gives no key to the entries that the browser makes. */
const currentEntry = () => `${history.state?.key ?? ''} ${location.pathname}${location.hash}`;

export interface ScrollMemory {
  /** Notes the position, unless the page on show is not yet that of the current entry. */
  save: () => void;
  /** Tells that the page on show is that of the current entry, and returns where the reader last was on it. */
  arrive: () => number | undefined;
}

/** Remembers how far each entry of the history was scrolled. The browser would restore that before the page is back. */
export function createScrollMemory(): ScrollMemory {
  let positions = new Map<string, number>();
  let shownEntry: string | undefined;
  try {
    positions = new Map(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]'));
  } catch {
    // Without storage, positions last as long as the document.
  }

  // An earlier visit to this address may have left a position under the same name.
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type === 'navigate') positions.delete(currentEntry());

  function save() {
    if (shownEntry !== currentEntry()) return;
    if (history.scrollRestoration === 'auto') history.scrollRestoration = 'manual';
    positions.delete(shownEntry);
    remember(positions, ENTRIES_KEPT, shownEntry, () => scrollY);
  }

  addEventListener('scroll', save, { passive: true });
  addEventListener('pagehide', () => {
    // A prerendered page is whole at once, so the browser does better after a reload.
    history.scrollRestoration = 'auto';
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...positions]));
    } catch {
      // As above.
    }
  });

  return {
    save,
    arrive() {
      shownEntry = currentEntry();
      return positions.get(shownEntry);
    },
  };
}

/** Finds what a hash points to, and opens any `<details>` around it, as a browser does. */
export function revealTarget(hash: string): HTMLElement | undefined {
  const find = (name: string) => document.getElementById(name) ?? document.getElementsByName(name)[0];
  const target = hash ? (find(hash.slice(1)) ?? find(decode(hash.slice(1)))) : undefined;
  for (let parent = target?.parentElement; parent; parent = parent.parentElement) {
    if (parent instanceof HTMLDetailsElement) parent.open = true;
  }
  return target;
}
