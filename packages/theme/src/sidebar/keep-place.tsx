import { Component, type ReactNode, type RefObject } from 'react';

interface KeepPlaceProps {
  scroller: RefObject<HTMLElement | null>;
  /** When this turns true, unloaded chunks grow to their full height, and the current row must not move. */
  interactive: boolean;
  children: ReactNode;
}

interface Place {
  anchor?: { row: Element; top: number };
  /** Where the focused row began, if it only stood for a chunk: after this sibling, in this list. */
  focus?: { list: Element | null; previous: Element | null };
}

const SETTLED_ROWS =
  '.oc-sidebar-category, li:not([aria-hidden], .oc-sidebar-onward, :has(.oc-sidebar-category, .oc-sidebar-chunk))';

function findAnchor(scroller: Element, selector: string): Place['anchor'] {
  const frame = scroller.getBoundingClientRect();
  for (const row of scroller.querySelectorAll(selector)) {
    const { top, bottom } = row.getBoundingClientRect();
    if (top > frame.bottom) break;
    if (bottom > frame.top) return { row, top };
  }
  return undefined;
}

/**
 * Holds the visible rows still while rows above them load or change height, as scroll anchoring
 * would if every browser had it. Only a class can measure just before React changes the DOM.
 */
export class KeepPlace extends Component<KeepPlaceProps> {
  override getSnapshotBeforeUpdate(before: KeepPlaceProps): Place {
    const scroller = this.props.scroller.current;
    if (!scroller) return {};
    const pending = scroller.querySelector('.oc-sidebar-chunk:focus-within')?.parentElement;
    return {
      anchor:
        (before.interactive ? undefined : findAnchor(scroller, '[aria-current=page]')) ??
        findAnchor(scroller, SETTLED_ROWS),
      focus: pending ? { list: pending.parentElement, previous: pending.previousElementSibling } : undefined,
    };
  }

  override componentDidUpdate(_props: KeepPlaceProps, _state: unknown, { anchor, focus }: Place): void {
    const scroller = this.props.scroller.current;
    if (!scroller) return;
    const shift = anchor?.row.isConnected ? anchor.row.getBoundingClientRect().top - anchor.top : 0;
    if (Math.abs(shift) >= 1) scroller.scrollTop += shift;
    if (focus && !scroller.matches(':focus-within')) {
      const successor = focus.previous?.nextElementSibling ?? focus.list;
      successor?.querySelector<HTMLElement>('a, button')?.focus();
    }
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
