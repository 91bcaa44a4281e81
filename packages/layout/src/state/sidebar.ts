import type { SidebarItem } from '@octavo/manifest';
import { useMemo, useSyncExternalStore } from 'react';
import { useView } from '../context.ts';
import type { SidebarFiles } from '../view.ts';

export interface Sidebar {
  name: string;
  /** The rows. A row of type `chunk` stands for rows that are not loaded yet. */
  items: SidebarItem[];
  /** Loads a chunk's file, once for all pages, and so puts its rows in its place. After a failure it tries again. */
  load: (file: string) => Promise<void>;
}

/** Puts the rows of each loaded chunk in its place. What does not change keeps its identity, so rows can be memoised. */
function expand(items: SidebarItem[], files: SidebarFiles): SidebarItem[] {
  const rows: SidebarItem[] = [];
  for (const item of items) {
    const chunk = item.type === 'chunk' && files[item.file];
    if (chunk) {
      for (const row of expand(chunk.items, files)) rows.push(row);
    } else if (item.type === 'category') {
      const inner = expand(item.items, files);
      rows.push(inner === item.items ? item : { ...item, items: inner });
    } else {
      rows.push(item);
    }
  }
  return rows.length === items.length && rows.every((row, index) => row === items[index]) ? items : rows;
}

/** Adds rows at a place, which gives the number of rows before each category on the way, and then before the rows. */
function insert(items: SidebarItem[], [before = 0, ...inside]: number[], added: SidebarItem[]): SidebarItem[] {
  const rows = [...items];
  let index = 0;
  for (let passed = 0; passed < before && index < rows.length; index++) {
    const row = rows[index];
    passed += row?.type === 'chunk' ? row.count : 1;
  }
  const category = rows[index];
  if (inside.length === 0) rows.splice(index, 0, ...added);
  else if (category?.type === 'category') rows[index] = { ...category, items: insert(category.items, inside, added) };
  return rows;
}

/** The sidebar of the shown page, if it has one. */
export function useSidebar(): Sidebar | undefined {
  const { page, sidebars } = useView();
  const files = useSyncExternalStore(sidebars.subscribe, sidebars.files, sidebars.prerendered);
  const { name, files: [rootFile] = [], unlisted } = ('sidebar' in page && page.sidebar) || {};
  return useMemo(() => {
    const root = rootFile && files[rootFile];
    if (!root || name === undefined) return undefined;
    const items = expand(root.items, files);
    return { name, items: unlisted ? insert(items, unlisted.at, unlisted.items) : items, load: sidebars.load };
  }, [name, rootFile, unlisted, files, sidebars]);
}
