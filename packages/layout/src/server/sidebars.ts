import type { ManifestLoader, SidebarFile } from '@octavo/manifest';
import type { ShownPage } from '../app.ts';
import { onlyInBrowser } from '../errors.ts';
import { remember } from '../lru.ts';
import { type SidebarStore, sidebarFilesOf } from '../view.ts';
import { inlineJson } from './html.ts';

const FILES_KEPT = 200;
const SIDEBARS_KEPT = 20;

/** The files of a sidebar that a page is prerendered with. */
interface PageSidebar {
  store: SidebarStore;
  /** What the page inlines. */
  json: string;
}

/** Neighbouring pages have the same files, which are then read and serialised once. */
export function createSidebarReader(
  manifest: Pick<ManifestLoader, 'sidebar'>,
): (page: ShownPage) => Promise<PageSidebar> {
  const known = new Map<string, Promise<{ name: string; file: SidebarFile; json: string }>>();
  const sidebars = new Map<string, Promise<PageSidebar>>();

  const read = (name: string) =>
    remember(known, FILES_KEPT, name, async () => {
      const file = await manifest.sidebar(name);
      return { name, file, json: `${inlineJson(name)}:${inlineJson(file)}` };
    });

  async function open(names: string[]): Promise<PageSidebar> {
    const all = await Promise.all(names.map(read));
    const files = Object.fromEntries(all.map(({ name, file }) => [name, file]));
    return {
      store: { files: () => files, prerendered: () => files, subscribe: onlyInBrowser, load: onlyInBrowser },
      json: `{${all.map(({ json }) => json).join()}}`,
    };
  }

  return (page) => {
    const names = sidebarFilesOf(page);
    return remember(sidebars, SIDEBARS_KEPT, names.join(), () => open(names));
  };
}
