import type { RefObject } from 'react';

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

export interface RowVirtualizerProps {
  rows: readonly VirtualRow[];
  list: RefObject<HTMLElement | null>;
  scroller: 'list' | 'page';
  /** Set once the list has rendered with a window, and so has had its rows measured. */
  measured: boolean;
  /** Called whenever the list must render again. The list makes its window as it renders, since its rows may be new. */
  onChange: (source: { windowOnto: (rows: readonly VirtualRow[]) => RowWindow }) => void;
}
