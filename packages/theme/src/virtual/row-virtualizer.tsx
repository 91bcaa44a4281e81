import {
  observeWindowOffset,
  observeWindowRect,
  useVirtualizer,
  type VirtualizerOptions,
} from '@tanstack/react-virtual';
import { useLayoutEffect, useReducer, useRef, useState } from 'react';
import type { RowVirtualizerProps, RowWindow, VirtualRow } from './row-window.ts';

const ROW_PX = 32;
/** This many rows on each side of the focused one stay mounted, so that Tab always finds the next. */
const FOCUS_REACH = 3;

type Options = VirtualizerOptions<Element, Element>;

/** What `useWindowVirtualizer` adds to `useVirtualizer`, whose types know only of elements. */
const PAGE_SCROLLER = {
  getScrollElement: () => window,
  observeElementRect: observeWindowRect,
  observeElementOffset: observeWindowOffset,
  initialOffset: () => scrollY,
} as unknown as Pick<Options, 'getScrollElement'>;

/** The virtualiser measures every row again for each new `getItemKey`. */
const keyGetters = new WeakMap<readonly VirtualRow[], Options['getItemKey']>();

function useFocusedKey({ rows, list }: RowVirtualizerProps) {
  const [key, setKey] = useState<string>();
  useLayoutEffect(() => {
    const element = list.current;
    const noteFocus = () => {
      const row = element?.querySelector<HTMLElement>('[data-index]:focus-within');
      if (row) setKey(rows[Number(row.dataset.index)]?.key);
    };
    noteFocus();
    element?.addEventListener('focusin', noteFocus);
    return () => element?.removeEventListener('focusin', noteFocus);
  });
  return key;
}

/**
 * Runs the virtualiser for a long list, and renders nothing. It stands beside the rows and not around them, so that it
 * can be loaded late without mounting them anew and losing the focus.
 */
export function RowVirtualizer(props: RowVirtualizerProps): null {
  const { rows, list, scroller, measured, onChange } = props;
  const [changes, noteChange] = useReducer((count: number) => count + 1, 0);
  const focusedKey = useFocusedKey(props);

  function optionsFor(rows: readonly VirtualRow[]) {
    if (!keyGetters.has(rows)) keyGetters.set(rows, (index) => rows[index]?.key ?? index);
    return {
      count: rows.length,
      getItemKey: keyGetters.get(rows),
      estimateSize: (index: number) => (rows[index]?.span ?? 1) * ROW_PX,
      scrollMargin: scroller === 'page' ? Math.round((list.current?.getBoundingClientRect().top ?? 0) + scrollY) : 0,
    };
  }

  const virtualizer = useVirtualizer<Element, Element>({
    ...(scroller === 'page'
      ? PAGE_SCROLLER
      : { getScrollElement: () => list.current, initialOffset: () => list.current?.scrollTop ?? 0 }),
    ...optionsFor(rows),
    overscan: 20,
    useFlushSync: false,
    // Rows stay in the normal flow, and their list keeps its own place, so this never scrolls.
    scrollToFn: () => {},
    onChange: noteChange,
  });
  virtualizer.shouldAdjustScrollPositionOnItemSizeChange = () => false;

  const committed = useRef({ rows, keys: new Set<unknown>() });
  useLayoutEffect(() => {
    committed.current = { rows, keys: new Set(virtualizer.getVirtualItems().map(({ key }) => key)) };
  });

  function windowOnto(rows: readonly VirtualRow[]): RowWindow {
    virtualizer.setOptions({ ...virtualizer.options, ...optionsFor(rows) });
    const inView = virtualizer.getVirtualItems();
    const [first, last] = measured ? [inView[0]?.index ?? 0, inView.at(-1)?.index ?? 0] : [0, rows.length];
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

  useLayoutEffect(() => onChange({ windowOnto }), [onChange, changes, focusedKey, measured]);
  return null;
}
