import {
  observeElementOffset,
  observeElementRect,
  observeWindowOffset,
  observeWindowRect,
  Virtualizer,
  type VirtualizerOptions,
} from '@tanstack/react-virtual';

export type RowVirtualizer = Virtualizer<Element | Window, Element>;
type Options = VirtualizerOptions<Element | Window, Element>;

/**
 * This module is loaded only for a long list. It hands over the virtualiser itself rather than
 * its hook, so that a list can take it up late without being mounted anew and losing the focus.
 */
export function createVirtualizer(scroller: Element | Window, onChange: () => void): RowVirtualizer {
  const observers =
    scroller instanceof Element
      ? { observeElementRect, observeElementOffset, initialOffset: () => scroller.scrollTop }
      : {
          observeElementRect: observeWindowRect,
          observeElementOffset: observeWindowOffset,
          initialOffset: () => scrollY,
        };
  const virtualizer = new Virtualizer({
    ...(observers as Pick<Options, 'observeElementRect' | 'observeElementOffset'>),
    count: 0,
    overscan: 20,
    estimateSize: () => 0,
    getScrollElement: () => scroller,
    // Rows stay in the normal flow, and their list keeps its own place, so this never scrolls.
    scrollToFn: () => {},
    onChange,
  });
  virtualizer.shouldAdjustScrollPositionOnItemSizeChange = () => false;
  return virtualizer;
}
