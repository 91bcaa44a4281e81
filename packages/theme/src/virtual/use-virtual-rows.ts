import { type RefObject, useCallback, useEffect, useLayoutEffect, useReducer, useRef, useState } from 'react';
import type { RowVirtualizer } from './create-virtualizer.ts';

export const MOST_PLAIN_ROWS = 200;
const ROW_PX = 32;
/** This many rows on each side of the focused one stay mounted, so that Tab always finds the next. */
const FOCUS_REACH = 3;

export interface VirtualRow {
  key: string;
  /** How many rows it stands for, if not one. */
  span?: number;
  /** Keeps it mounted wherever the reader is. */
  pinned?: boolean;
}

/** The part of a long list that is worth rendering. Ranges include `from` and exclude `to`. */
export interface RowWindow {
  shows(from: number, to: number): boolean;
  height(from: number, to: number): number;
  /** Props for the element that is measured as the row. It must have no margins. */
  rowProps(index: number): { ref: (element: Element | null) => void; 'data-index': number };
}

function useVirtualizer(list: RefObject<HTMLElement | null>, scroller: 'list' | 'page', wanted: boolean) {
  const [virtualizer, setVirtualizer] = useState<RowVirtualizer>();
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!wanted) return;
    let mounted = true;
    import('./create-virtualizer.ts').then(
      ({ createVirtualizer }) => {
        if (mounted && list.current)
          setVirtualizer(createVirtualizer(scroller === 'list' ? list.current : window, render));
      },
      (error) => console.warn('A long list is shown whole, because its virtualiser did not load.', error),
    );
    return () => {
      mounted = false;
      setVirtualizer(undefined);
    };
  }, [wanted, list, scroller]);
  useLayoutEffect(() => virtualizer?._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer?._willUpdate());
  return wanted ? virtualizer : undefined;
}

/** Returns the window onto a list of more than `limit` rows, and nothing while every row is to be rendered. */
export function useVirtualRows(
  rows: readonly VirtualRow[],
  list: RefObject<HTMLElement | null>,
  scroller: 'list' | 'page',
  limit: number = MOST_PLAIN_ROWS,
): RowWindow | undefined {
  const virtualizer = useVirtualizer(list, scroller, rows.length > limit);
  const getItemKey = useCallback((index: number) => rows[index]?.key ?? index, [rows]);
  const [focusedKey, setFocusedKey] = useState<string>();
  const committed = useRef({ rows, keys: new Set<unknown>() });

  useLayoutEffect(() => {
    const element = list.current;
    if (!virtualizer || !element) return;
    const noteFocus = () => {
      const row = element.querySelector<HTMLElement>('[data-index]:focus-within');
      if (row) setFocusedKey(rows[Number(row.dataset.index)]?.key);
    };
    noteFocus();
    element.addEventListener('focusin', noteFocus);
    return () => element.removeEventListener('focusin', noteFocus);
  }, [virtualizer, list, rows]);

  useLayoutEffect(() => {
    committed.current = { rows, keys: new Set(virtualizer?.getVirtualItems().map(({ key }) => key)) };
  });

  if (!virtualizer || !list.current) return undefined;
  virtualizer.setOptions({
    ...virtualizer.options,
    count: rows.length,
    getItemKey,
    estimateSize: (index) => (rows[index]?.span ?? 1) * ROW_PX,
    scrollMargin: scroller === 'page' ? Math.round(list.current.getBoundingClientRect().top + scrollY) : 0,
  });
  const inView = virtualizer.getVirtualItems();
  const first = inView[0]?.index ?? 0;
  // Until it has a scroller every row is rendered, and so measured once.
  const last = virtualizer.scrollElement ? (inView.at(-1)?.index ?? 0) : rows.length;
  const focused = rows.findIndex(({ key }) => key === focusedKey);
  // When rows are added above, those on screen must outlive the commit that corrects the scroll.
  const lingering = committed.current.rows === rows ? undefined : committed.current.keys;
  const isShown = (row: VirtualRow | undefined, index: number) =>
    (index >= first && index <= last) ||
    index === 0 ||
    index === rows.length - 1 ||
    (focused >= 0 && Math.abs(index - focused) <= FOCUS_REACH) ||
    row?.pinned ||
    lingering?.has(row?.key);
  const places = virtualizer.measurementsCache;

  return {
    shows(from, to) {
      for (let index = from; index < to; index++) if (isShown(rows[index], index)) return true;
      return false;
    },
    height: (from, to) => (places[to - 1]?.end ?? 0) - (places[from]?.start ?? 0),
    rowProps: (index) => ({ ref: virtualizer.measureElement, 'data-index': index }),
  };
}
