import { remember } from '../lru.ts';
import { measurePosition, type Position } from './position.ts';

const STORAGE_KEY = 'octavo.scroll';
const ENTRIES_KEPT = 100;

/** Names the current entry of the history. The address is for scripts that copy one entry's state to the next. */
const currentEntry = () => `${history.state?.key} ${location.pathname}${location.hash}`;

export interface ScrollMemory {
  /** Notes the position, unless the shown page is not yet that of the current entry. */
  save: () => void;
  /** Tells that the shown page is that of the current entry, and returns where the reader last was on it. */
  arrive: () => Position | undefined;
}

/** Remembers the position in each entry of the history. The browser would restore it before the page is back. */
export function createScrollMemory(): ScrollMemory {
  let positions = new Map<string, Position>();
  let shownEntry = '';
  try {
    positions = new Map(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]'));
  } catch {
    // Without storage, positions last as long as the document.
  }

  function store(position: Position) {
    if (history.scrollRestoration === 'auto') history.scrollRestoration = 'manual';
    positions.delete(shownEntry);
    remember(positions, ENTRIES_KEPT, shownEntry, () => position);
  }
  const isShown = () => shownEntry === currentEntry();
  const save = () => isShown() && store(measurePosition());

  // Measuring takes a pass over the page, so it waits until the reader leaves.
  addEventListener('scroll', () => isShown() && store({ top: scrollY }), { passive: true });
  addEventListener('popstate', () => {
    // The history has moved, but the old page is still there, unless the browser has jumped to a hash.
    if (shownEntry && scrollY === (positions.get(shownEntry)?.top ?? 0)) store(measurePosition());
    shownEntry = '';
  });
  addEventListener('pagehide', () => {
    save();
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
      // The router gives no key to the entries that the browser makes: the first, and those of hash links.
      if (!history.state?.key) history.replaceState({ ...history.state, key: Math.random().toString(36).slice(2) }, '');
      shownEntry = currentEntry();
      return positions.get(shownEntry);
    },
  };
}
