import { type HeadTag, type ManifestLoader, type SidebarFile, setPageMessages } from '@octavo/manifest';
import type { ReactNode } from 'react';
import { renderToReadableStream, renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import type { ShownPage } from '../app.ts';
import { toError } from '../errors.ts';
import { remember } from '../lru.ts';
import { numberMarkup } from '../page/markup.ts';
import { Shell } from '../page/shell.tsx';
import { encodePath } from '../paths.ts';
import {
  type Bundle,
  modulesOf,
  notFoundPage,
  ROOT_ID,
  type SidebarFiles,
  type SidebarStore,
  sidebarFilesOf,
  type View,
} from '../view.ts';
import { type Assets, createDocumentWriter, redirectDocument } from './document.ts';
import { inlineJson } from './html.ts';
import { pageJson } from './page-json.ts';
import { createSharedMarkup } from './shared-markup.tsx';

export interface RendererOptions extends Bundle {
  manifest: Pick<ManifestLoader, 'site' | 'messages' | 'page' | 'sidebar'>;
  assets: Assets;
}

export interface Renderer {
  /** Renders the route at a path of the manifest to a whole HTML document. Its errors name the route. */
  render: (path: string) => Promise<string>;
  /** Renders 404.html, which works at any address. */
  renderNotFound: () => Promise<string>;
}

const SIDEBAR_FILES_KEPT = 200;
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

function onlyInBrowser(): never {
  throw new Error('A page cannot navigate or load while it is prerendered. Do that in an effect or an event handler.');
}

function fixedSidebars(files: SidebarFiles): SidebarStore {
  return { files: () => files, prerendered: () => files, subscribe: onlyInBrowser, load: onlyInBrowser };
}

async function naming(path: string, rendering: Promise<string>) {
  try {
    return await rendering;
  } catch (cause) {
    throw new Error(`Could not render ${path}: ${toError(cause).message}`, { cause });
  }
}

export function createRenderer({ manifest, assets, ...bundle }: RendererOptions): Renderer {
  const { site, messages } = manifest;
  setPageMessages(messages);
  const writeDocument = createDocumentWriter(site, assets);
  const startSharing = createSharedMarkup();
  const sidebarFiles = new Map<string, Promise<{ name: string; file: SidebarFile; json: string }>>();

  const sidebarFile = (name: string) =>
    remember(sidebarFiles, SIDEBAR_FILES_KEPT, name, async () => {
      const file = await manifest.sidebar(name);
      return { name, file, json: `${inlineJson(name)}:${inlineJson(file)}` };
    });

  async function renderPage(page: ShownPage) {
    const sidebar = await Promise.all(sidebarFilesOf(page).map(sidebarFile));
    const sidebars = fixedSidebars(Object.fromEntries(sidebar.map(({ name, file }) => [name, file])));
    const view: View = { site, page, sidebars, modules: {} };
    // The renderers of several locales may take turns.
    setPageMessages(messages);
    for (const [name, load] of modulesOf(bundle, site, page)) view.modules[name] = await load();
    setPageMessages(messages);

    const addedTags: HeadTag[] = [];
    const head = { collect: (tags: HeadTag[]) => addedTags.push(...tags) };
    const { share, fillIn } = startSharing();
    const runtime = { app: bundle.app, site, head, share, navigate: onlyInBrowser, retry: onlyInBrowser };
    const address = { pathname: encodePath(page.path), search: '', hash: '' };
    numberMarkup(page);
    const tree = (
      <div id={ROOT_ID}>
        <StaticRouter location={address}>
          <Shell runtime={runtime} view={view} address={address} />
        </StaticRouter>
      </div>
    );
    let html = renderToString(tree);
    if (html.includes(UNFINISHED_BOUNDARY)) {
      addedTags.length = 0;
      html = await renderToEnd(tree);
    }
    // React writes what belongs in the head before the root.
    const start = html.indexOf(ROOT_TAG);
    const [hoisted, markup] = [html.slice(0, start), html.slice(start + ROOT_TAG.length, html.lastIndexOf('</div>'))];
    const json = `,"page":${pageJson(page, markup)},"sidebars":{${sidebar.map((file) => file.json).join()}}`;
    return writeDocument({ page, addedTags, hoisted, markup: fillIn(markup), json });
  }

  async function renderRoute(path: string) {
    const page = await manifest.page(path);
    setPageMessages(messages);
    return page.kind === 'redirect' ? redirectDocument(site, page) : renderPage(page);
  }

  const notFound = notFoundPage(site);
  return {
    render: (path) => naming(path, renderRoute(path)),
    renderNotFound: () => naming(notFound.path, renderPage(notFound)),
  };
}
