import { isExternal } from '../shared/link.tsx';
import type { VirtualRow } from '../virtual/row-window.ts';
import type { SidebarEntry } from './entries.ts';

export type Fold = 'open' | 'opening' | 'closing' | 'closed';

/** An entry in its place among the rows that the reader can see. */
export interface Row extends VirtualRow {
  entry: SidebarEntry;
  depth: number;
  index: number;
  end: number;
  current: boolean;
  fold?: Fold;
  children?: Row[];
}

export type Folds = Readonly<Record<string, Fold>>;

function matchPath(path: string | undefined): (entry: SidebarEntry) => boolean {
  if (path === undefined) return () => false;
  const otherSpelling = path.endsWith('/') ? path.slice(0, -1) : `${path}/`;
  return (entry) =>
    (entry.type === 'link' || entry.type === 'category') && (entry.href === path || entry.href === otherSpelling);
}

/** Keys are made of positions in which a chunk counts for all its rows, so they stay the same when it loads. */
const spanOf = (entry: SidebarEntry) => (entry.type === 'chunk' ? entry.count : 1);

/** Opens the categories that are, or hold, the current page. */
export function openTrail(items: readonly SidebarEntry[], currentPath: string | undefined): Folds {
  const isCurrent = matchPath(currentPath);
  const folds: Record<string, Fold> = {};
  // Every page searches the whole tree, so a key is spelled out only for a category that opens.
  const trail: number[] = [];
  function search(entries: readonly SidebarEntry[]) {
    let found = false;
    let position = 0;
    for (const entry of entries) {
      if (entry.type !== 'category') {
        found ||= isCurrent(entry);
      } else {
        trail.push(position);
        if (search(entry.items) || isCurrent(entry)) {
          folds[`/${trail.join('/')}`] = 'open';
          found = true;
        }
        trail.pop();
      }
      position += spanOf(entry);
    }
    return found;
  }
  search(items);
  return folds;
}

/** Lays out the visible rows, both nested and as one flat list. With `joinChunks`, a run of chunks is one row. */
export function layOutRows(
  items: readonly SidebarEntry[],
  currentPath: string | undefined,
  folds: Folds,
  joinChunks: boolean,
): { nested: Row[]; flat: Row[] } {
  const isCurrent = matchPath(currentPath);
  const flat: Row[] = [];
  function layOut(entries: readonly SidebarEntry[], parentKey: string, depth: number) {
    const rows: Row[] = [];
    let position = 0;
    for (const entry of entries) {
      const key = `${parentKey}/${position}${entry.type === 'chunk' ? entry.file : ''}`;
      const span = spanOf(entry);
      const current = isCurrent(entry);
      position += span;
      if (entry.type === 'link' && entry.unlisted && !current) continue;
      if (entry.type === 'chunk' && joinChunks && (!entry.href || rows.at(-1)?.entry.type === 'chunk')) continue;

      const row: Row = { key, span, entry, depth, current, pinned: current, index: flat.length, end: 0 };
      rows.push(row);
      flat.push(row);
      if (entry.type === 'category') {
        row.fold =
          entry.collapsible === false ? 'open' : (folds[key] ?? (entry.collapsed === false ? 'open' : 'closed'));
        if (row.fold !== 'closed') row.children = layOut(entry.items, key, depth + 1);
      }
      row.end = flat.length;
    }
    return rows;
  }
  return { nested: layOut(items, '', 0), flat };
}

/** The first page of the site among some entries, at any depth. */
export function firstPage(items: readonly SidebarEntry[]): string | undefined {
  for (const entry of items) {
    if (entry.type === 'html' || (entry.type === 'link' && entry.unlisted)) continue;
    const href = entry.href ?? (entry.type === 'category' ? firstPage(entry.items) : undefined);
    if (href && !isExternal(href)) return href;
  }
  return undefined;
}
