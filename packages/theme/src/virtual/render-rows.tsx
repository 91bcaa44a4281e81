import type { ReactNode } from 'react';
import type { RowWindow } from './row-window.ts';

interface Placed {
  index: number;
  /** The index after this row and any rows nested in it. */
  end: number;
}

/** Renders the items of one list that the window shows, with a blank of the right height for each run that it does not. */
export function renderRows<Row extends Placed>(
  rows: readonly Row[],
  view: RowWindow | undefined,
  renderRow: (row: Row) => ReactNode,
): ReactNode[] {
  if (!view) return rows.map(renderRow);
  const items: ReactNode[] = [];
  let next = rows[0]?.index ?? 0;
  const skipTo = (index: number) => {
    if (index > next) items.push(<li key={`gap ${next}`} aria-hidden style={{ height: view.height(next, index) }} />);
  };
  for (const row of rows) {
    if (!view.shows(row.index, row.end)) continue;
    skipTo(row.index);
    items.push(renderRow(row));
    next = row.end;
  }
  skipTo(rows.at(-1)?.end ?? 0);
  return items;
}
