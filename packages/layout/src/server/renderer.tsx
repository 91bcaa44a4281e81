import { type HeadTag, type ManifestLoader, setPageMessages } from '@octavo/manifest';
import type { ReactNode } from 'react';
import { renderToReadableStream, renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import type { ShownPage } from '../app.ts';
import { onlyInBrowser, toError } from '../errors.ts';
import { remember } from '../lru.ts';
import { numberMarkup } from '../page/markup.ts';
import { IS_DEFAULT_APP, Shell } from '../page/shell.tsx';
import { encodePath } from '../paths.ts';
import { type Bundle, modulesOf, notFoundPage, ROOT_ID, type View } from '../view.ts';
import { type Assets, createDocumentWriter, redirectDocument } from './document.ts';
import { splitAt } from './hoisted.ts';
import { pageJson } from './page-json.ts';
import { createSharedMarkup } from './shared-markup.tsx';
import { createSharedSlots, type PageRuntime, type SlotVariants } from './shared-slots.tsx';
import { createSidebarReader } from './sidebars.ts';
import { withStandIns } from './stand-ins.ts';

export interface RendererOptions extends Bundle {
  manifest: Pick<ManifestLoader, 'site' | 'messages' | 'page' | 'sidebar'>;
  assets: Assets;
  /** Tells which pages can share what a slot has rendered. */
  slotVariants?: SlotVariants;
}

export interface Renderer {
  /** Renders the route at a path of the manifest to a whole HTML document. Its errors name the route. */
  render: (path: string) => Promise<string>;
  /**
   * The same document in pieces, none of which ends within a tag of its head. They are quicker to write than the whole,
   * which takes two bytes a character if any piece does.
   */
  renderPieces: (path: string) => Promise<string[]>;
  /** Renders 404.html, which works at any address. */
  renderNotFound: () => Promise<string>;
}

const MODULES_KEPT = 100;

const ROOT_TAG = `<div id="${ROOT_ID}">`;

/** How `renderToString` marks a Suspense boundary whose content suspended or threw. */
const UNFINISHED_BOUNDARY = '<!--$!-->';

/** Slower than `renderToString`, but waits for `React.lazy`, and lets no error hide behind a fallback. */
async function renderToEnd(tree: ReactNode) {
  const errors: unknown[] = [];
  // React would stream a boundary above this size out of order, with inline scripts to put it in place.
  const stream = await renderToReadableStream(tree, {
    progressiveChunkSize: Infinity,
    onError: (error) => void errors.push(error),
  });
  await stream.allReady;
  if (errors.length > 0) throw errors[0];
  return new Response(stream).text();
}

async function naming(path: string, rendering: Promise<string[]>) {
  try {
    return await rendering;
  } catch (cause) {
    throw new Error(`Could not render ${path}: ${toError(cause).message}`, { cause });
  }
}

export function createRenderer({ manifest, assets, slotVariants = {}, ...bundle }: RendererOptions): Renderer {
  const { site, messages } = manifest;
  setPageMessages(messages);
  const writeDocument = createDocumentWriter(site, assets);
  const startSharing = createSharedMarkup();
  const sidebarOf = createSidebarReader(manifest);
  // Node resolves an import anew each time.
  const loaded = new Map<string, Promise<object>>();
  const loadModule = (name: string) => remember(loaded, MODULES_KEPT, name, () => bundle.loadModule(name));
  const loaders = { ...bundle, loadModule };
  const forAllPages = { app: bundle.app, site, head: {}, navigate: onlyInBrowser, retry: onlyInBrowser };
  const { app, prepare } = createSharedSlots(forAllPages, slotVariants);

  async function renderPage(page: ShownPage) {
    const sidebar = await sidebarOf(page);
    const { share, standIn, fillIn } = startSharing();
    const shown = IS_DEFAULT_APP ? withStandIns(page, standIn) : page;
    const view: View = { site, page: shown, sidebars: sidebar.store, modules: {} };
    // The renderers of several locales may take turns.
    setPageMessages(messages);
    for (const [name, load] of modulesOf(loaders, site, page)) view.modules[name] = await load();
    setPageMessages(messages);

    const addedTags: HeadTag[] = [];
    const head = { collect: (tags: HeadTag[]) => addedTags.push(...tags) };
    const sharedSlots = prepare(view, standIn);
    const runtime: PageRuntime = { app, site, head, share, sharedSlots, navigate: onlyInBrowser, retry: onlyInBrowser };
    const address = { pathname: encodePath(page.path), search: '', hash: '' };
    const rendered = numberMarkup(shown).map((node) => node.html);
    const shell = <Shell runtime={runtime} view={view} address={address} />;
    const tree = (
      <div id={ROOT_ID}>{IS_DEFAULT_APP ? shell : <StaticRouter location={address}>{shell}</StaticRouter>}</div>
    );
    let html = renderToString(tree);
    if (html.includes(UNFINISHED_BOUNDARY)) {
      addedTags.length = 0;
      html = await renderToEnd(tree);
    }
    const { hoisted, markup } = splitAt(ROOT_TAG, html);
    const json = [`,"page":${pageJson(page, rendered, markup)},"sidebars":`, sidebar.json];
    return writeDocument({ page, addedTags, hoisted: sharedSlots.hoisted + hoisted, markup: fillIn(markup), json });
  }

  async function renderRoute(path: string) {
    const page = await manifest.page(path);
    setPageMessages(messages);
    return page.kind === 'redirect' ? [redirectDocument(site, page)] : renderPage(page);
  }

  const notFound = notFoundPage(site);
  const renderPieces = (path: string) => naming(path, renderRoute(path));
  return {
    renderPieces,
    render: async (path) => (await renderPieces(path)).join(''),
    renderNotFound: async () => (await naming(notFound.path, renderPage(notFound))).join(''),
  };
}
