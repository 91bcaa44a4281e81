import { fetchData, type SidebarItem } from '@octavo/manifest';
import { sidebarFilesOf, type View } from '../view.ts';

const hasRow = (items: SidebarItem[], path: string): boolean =>
  items.some(
    (item) =>
      (item.type === 'link' || item.type === 'category') &&
      (item.href === path || (item.type === 'category' && hasRow(item.items, path))),
  );

/**
 * Tells whether a page comes from a later deployment than the site and the sidebar that this tab holds. No file has a
 * build id, since that would rewrite every page on each edit, so this looks for what does not fit.
 */
export async function isFromLaterDeployment({ site, page, sidebars }: View): Promise<boolean> {
  if (!('collection' in page)) return false;
  const versions = site.collections.find(({ id }) => id === page.collection)?.versions;
  if (!versions?.some(({ name }) => name === page.version)) return true;

  const names = sidebarFilesOf(page);
  const held = names.map((name) => sidebars.files()[name]);
  if (held.some((file) => file && hasRow(file.items, page.path))) return false;
  // A page may also show a sidebar that it is not in.
  const fresh = await Promise.all(names.map((name) => fetchData(site.baseUrl, name)));
  return JSON.stringify(fresh) !== JSON.stringify(held);
}
