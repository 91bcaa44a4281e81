import { pageFile, type SidebarFile, type Site, translate } from '@octavo/manifest';
import type { App, ShownPage } from './app.ts';

export type ModuleLoader = () => Promise<object>;

/** The code of a site: its app, and what the bundler found beside it. */
export interface Bundle {
  app: App;
  /** The React pages of `src/pages`, by their path in the manifest, or by what follows the base URL in it. */
  pages?: Record<string, ModuleLoader>;
  /** Those that take their place in a locale, by its code. */
  translatedPages?: Record<string, Record<string, ModuleLoader>>;
  /** Loads a module that a page body imports. Rejects a specifier that it does not know. */
  loadModule: (specifier: string) => Promise<object>;
}

export type SidebarFiles = Readonly<Record<string, SidebarFile>>;

export interface SidebarStore {
  /** The files loaded so far. The object is replaced when one arrives. */
  files: () => SidebarFiles;
  /** The files that the page was prerendered with. */
  prerendered: () => SidebarFiles;
  subscribe: (listener: () => void) => () => void;
  load: (file: string) => Promise<void>;
}

/** A page with all that it needs to render. */
export interface View {
  site: Site;
  page: ShownPage;
  sidebars: SidebarStore;
  /** By specifier. The module of a React page stands under that page's path. */
  modules: Record<string, object>;
  /** Why the page, or some of its modules, could not be loaded. */
  failure?: Error;
}

/** What an HTML file inlines as JSON. */
export interface InlinedData {
  /** Null if it comes in a script. */
  site: Site | null;
  page: ShownPage;
  sidebars: Record<string, SidebarFile>;
}

/** The name in `View.modules` of the module that `Slots.modules` gives the page. */
export const SLOT_MODULE = 'octavo:slots';

export const ROOT_ID = 'oc-root';
export const DATA_ID = 'oc-data';

export function notFoundPage(site: Site): ShownPage {
  return {
    kind: 'notFound',
    path: `${site.baseUrl}404.html`,
    title: translate('theme.NotFound.title', 'Page Not Found'),
    noIndex: true,
  };
}

export function sidebarFilesOf(page: ShownPage): string[] {
  return ('sidebar' in page && page.sidebar?.files) || [];
}

/** Finds the module of the React page at a path. A page of the site comes before one of the app. */
function reactPageAt({ app, pages, translatedPages }: Bundle, site: Site, path: string): ModuleLoader | undefined {
  const file = pageFile(site.baseUrl, path);
  const find = (table: Bundle['pages'], baseUrl: string) =>
    Object.entries(table ?? {}).find(([route]) => pageFile(baseUrl, route) === file)?.[1];
  return find({ ...pages, ...translatedPages?.[site.locale ?? ''] }, site.baseUrl) ?? find(app.pages, '/');
}

export const slotModuleOf = ({ slots: { modules } }: App, page: ShownPage): ModuleLoader | undefined =>
  (('hero' in page || 'features' in page) && modules?.landing) || modules?.[page.kind];

/** Lists the modules that a page needs, under their names in `View.modules`. */
export function modulesOf(bundle: Bundle, site: Site, page: ShownPage): [name: string, load: ModuleLoader][] {
  if (page.kind === 'app') {
    const missing = () =>
      Promise.reject(new Error(`The app has no page for ${page.path}. Add one to "pages" in defineApp().`));
    return [[page.path, reactPageAt(bundle, site, page.path) ?? missing]];
  }
  const modules = (page.modules ?? []).map((name): [string, ModuleLoader] => [name, () => bundle.loadModule(name)]);
  const loadSlots = slotModuleOf(bundle.app, page);
  return loadSlots ? [...modules, [SLOT_MODULE, loadSlots]] : modules;
}
