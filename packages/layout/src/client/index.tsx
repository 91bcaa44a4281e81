import { fetchData, pageMessages, type Site } from '@octavo/manifest';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { MARKUP_ATTRIBUTE, numberMarkup } from '../page/markup.ts';
import { decode, encodePath, matchesPath, routesAt } from '../paths.ts';
import { NO_SCRIPTS, SCRIPTS_BANNER_ID } from '../startup.ts';
import { type Bundle, DATA_ID, type InlinedData, ROOT_ID, type View } from '../view.ts';
import { BrowserApp } from './browser-app.tsx';
import { createDocumentHead } from './head.ts';
import { createHistory } from './history.ts';
import { createLoader, type Loader } from './loader.ts';
import { createNavigator } from './navigator.ts';
import { createScrollMemory } from './scroll.ts';

export type { Bundle, ModuleLoader } from '../view.ts';

function required(id: string) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`This document has no #${id}. It must come from @octavo/layout/server.`);
  return element;
}

function readInlinedData(): InlinedData {
  const data: InlinedData = JSON.parse(required(DATA_ID).textContent ?? '');
  return { ...data, site: data.site ?? (self as { octavoSite?: Site }).octavoSite ?? null };
}

/** Tells the inline script that the site's files can be loaded. */
function reportStart() {
  Object.assign(window, { octavo: true });
  document.documentElement.removeAttribute(NO_SCRIPTS);
  document.getElementById(SCRIPTS_BANNER_ID)?.remove();
}

/** Drops an `index.html` or `.html` that the page's route lacks from the address bar. */
function normaliseAddress({ page }: View) {
  const path = decode(location.pathname);
  const isPage = (route: string) => matchesPath(route, page.path, true);
  if (page.kind === 'notFound' || isPage(path) || !routesAt(path).some(isPage)) return;
  history.replaceState(history.state, '', encodePath(page.path) + location.search + location.hash);
}

function mount({ app }: Bundle, loader: Loader, view: View, start: { prerendered: boolean; isPreview?: boolean }) {
  normaliseAddress(view);
  const scroll = createScrollMemory();
  const navigator = createNavigator(loader, view, scroll);
  const tree = (
    <BrowserApp
      app={app}
      history={createHistory()}
      navigator={navigator}
      scroll={scroll}
      head={createDocumentHead()}
      {...start}
    />
  );
  // As a transition, hydration lets the browser answer the reader between its steps.
  if (start.prerendered) startTransition(() => void hydrateRoot(required(ROOT_ID), tree));
  else createRoot(required(ROOT_ID)).render(tree);
  return navigator;
}

/** A tab that is out of sight paints nothing, so this is as long as hydration waits, in milliseconds. */
const PAINT_TIMEOUT = 300;

/** Scripts that come from the cache can be ready before the first frame, and would hold it back. */
function firstPaint() {
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true });
    setTimeout(resolve, PAINT_TIMEOUT);
  });
}

/** Hydrates a prerendered page. Call it as the entry module runs, before `DOMContentLoaded`. */
export async function hydrate(bundle: Bundle): Promise<void> {
  const { site, page, sidebars } = readInlinedData();
  // Without its messages, hydration would turn the page into English. It stays as it is, and the inline script says that scripts have failed.
  if (!site || (site.messages && !pageMessages())) return;
  reportStart();
  numberMarkup(page).forEach((node, number) => {
    node.html ||= document.querySelector(`[${MARKUP_ATTRIBUTE}="${number}"]`)?.innerHTML ?? '';
  });
  const loader = createLoader(bundle, site, sidebars, page);
  const [view] = await Promise.all([loader.withModules(page), firstPaint()]);
  // Without all its modules, the page cannot match its HTML.
  mount(bundle, loader, view, { prerendered: !view.failure });
}

export interface Preview {
  /** Fetches the site, the page and its sidebar again, and shows them in place. */
  refresh: () => Promise<void>;
}

/** Starts in a document from `renderEmptyDocument`, as a development server does. */
export async function startPreview(bundle: Bundle): Promise<Preview> {
  const site = readInlinedData().site as Site;
  reportStart();
  const loader = createLoader(bundle, site, {});
  const path = decode(location.pathname);
  const found = await loader.load(path).catch((thrown) => loader.failed(path, thrown));
  if ('to' in found) {
    location.replace(found.to);
    return { refresh: async () => {} };
  }
  const navigator = mount(bundle, loader, found, { prerendered: false, isPreview: true });

  async function swapInFreshData() {
    const fresh = createLoader(bundle, await fetchData<Site>(site.baseUrl, 'site.json'), {});
    // Modules may have read the messages as they loaded.
    if (fresh.site.messages !== site.messages) return location.reload();
    // The chunks that the reader has opened stay open.
    await Promise.allSettled(Object.keys(navigator.loader().sidebars.files()).map(fresh.sidebars.load));
    await navigator.swap(fresh);
  }

  let last = Promise.resolve();
  return {
    refresh() {
      last = last.then(swapInFreshData, swapInFreshData);
      return last;
    },
  };
}
