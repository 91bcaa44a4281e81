import { fetchData, MissingError, type Page, pageFile, type RedirectPage, type Site } from '@octavo/manifest';
import type { ShownPage } from '../app.ts';
import { toError } from '../errors.ts';
import { remember } from '../lru.ts';
import { importModule, reimport } from '../modules.ts';
import { routesAt } from '../paths.ts';
import {
  type Bundle,
  modulesOf,
  notFoundPage,
  type SidebarFiles,
  type SidebarStore,
  sidebarFilesOf,
  type View,
} from '../view.ts';
import { isFromLaterDeployment } from './deployment.ts';
import { createSidebarStore } from './sidebar-store.ts';

const PAGES_KEPT = 100;

/** Loads the pages of one site. It remembers no failure. */
export interface Loader {
  site: Site;
  sidebars: SidebarStore;
  /** Fetches only the data of the page at a path that is not percent-encoded. */
  page: (path: string) => Promise<Page>;
  /** Loads all that the page at a path needs. Rejects if any of it fails. */
  load: (path: string) => Promise<View | RedirectPage>;
  /** Loads the modules of a page. Those that fail are left out, and the view says why. */
  withModules: (page: ShownPage, earlierFailure?: Error) => Promise<View>;
  /** What to show at a path whose page could not be loaded. */
  failed: (path: string, thrown: unknown) => View;
}

export function createLoader(bundle: Bundle, site: Site, sidebarFiles: SidebarFiles, first?: ShownPage): Loader {
  const sidebars = createSidebarStore(site.baseUrl, sidebarFiles);
  const pages = new Map<string, Promise<Page>>();
  const checked = new WeakSet<object>(first && [first]);
  if (first && first.kind !== 'notFound') pages.set(pageFile(site.baseUrl, first.path), Promise.resolve(first));

  function pageAt(route: string) {
    const file = pageFile(site.baseUrl, route);
    return remember(pages, PAGES_KEPT, file, () =>
      fetchData<Page>(site.baseUrl, file).catch((error) => {
        pages.delete(file);
        throw error;
      }),
    );
  }

  function page(path: string) {
    const [likeliest = path, other] = routesAt(path);
    return pageAt(likeliest).catch((error) =>
      other && error instanceof MissingError ? pageAt(other) : Promise.reject(error),
    );
  }

  async function withModules(page: ShownPage, earlierFailure?: Error) {
    const view: View = { site, page, sidebars, modules: {} };
    await Promise.all(
      modulesOf(bundle, site, page).map(async ([name, load]) => {
        try {
          view.modules[name] = await (earlierFailure ? reimport(load, earlierFailure) : importModule(load));
        } catch (thrown) {
          view.failure = toError(thrown);
        }
      }),
    );
    return view;
  }

  async function load(path: string) {
    const found = await page(path);
    if (found.kind === 'redirect') return found;
    const [view] = await Promise.all([withModules(found), ...sidebarFilesOf(found).map(sidebars.load)]);
    if (view.failure) throw view.failure;
    if (!checked.has(found) && (await isFromLaterDeployment(view))) throw new Error('The site has been deployed anew.');
    checked.add(found);
    return view;
  }

  function failed(path: string, thrown: unknown): View {
    if (thrown instanceof MissingError) return { site, sidebars, page: notFoundPage(site), modules: {} };
    return { site, sidebars, page: { kind: 'app', path, title: site.title }, modules: {}, failure: toError(thrown) };
  }

  return { site, sidebars, page, load, withModules, failed };
}
