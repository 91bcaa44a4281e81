import { dataUrl, pageFile } from './addresses.ts';
import type { App, Messages, Page, RouteList, SidebarFile, Site, VersionFile } from './generated.ts';
import { translate } from './messages.ts';

/** The version of the manifest format that this package reads. */
export const FORMAT_VERSION: Site['formatVersion'] = 1;

/** Parses the text of site.json, and refuses a format that this package does not know. */
export function parseSite(json: string): Site {
  const site: Site = JSON.parse(json);
  if (site.formatVersion !== FORMAT_VERSION) {
    throw new Error(
      `This manifest has format version ${site.formatVersion}, but @octavo/manifest reads version ${FORMAT_VERSION}. ` +
        'Use the same release of the compiler and the packages.',
    );
  }
  return site;
}

export interface ManifestLoader {
  site: Site;
  /** Absent where the interface is in English as it comes. */
  messages?: Messages;
  page(path: string): Promise<Page>;
  sidebar(file: string): Promise<SidebarFile>;
  version(file: string): Promise<VersionFile>;
  /** Only a manifest folder has this file: a built site does not serve it. */
  routes(): Promise<RouteList>;
  /** Only a manifest folder has this file: a built site does not serve it. */
  app(): Promise<App>;
}

/** Opens a manifest, given a function that reads one of its files from a disk or a server. */
export async function createManifestLoader(read: (file: string) => Promise<string>): Promise<ManifestLoader> {
  const site = parseSite(await read('site.json'));
  const load = async <T>(file: string): Promise<T> => JSON.parse(await read(file));
  return {
    site,
    messages: site.messages ? await load<Messages>(site.messages) : undefined,
    page: (path) => load(pageFile(site.baseUrl, path)),
    sidebar: load,
    version: load,
    routes: () => load('routes.json'),
    app: () => load('app.json'),
  };
}

/** How long a reader's browser waits for a file, in milliseconds. */
export const LOAD_TIMEOUT = 10_000;

/** The server answered that it has no such file. */
export class MissingError extends Error {}

export interface FetchOptions {
  /** The default revalidates, since some hosts let browsers guess how long a file stays fresh. */
  cache?: RequestCache;
  /** In milliseconds, for the whole answer. The default is `LOAD_TIMEOUT`. */
  timeout?: number;
}

/** Fetches a file of a built site's manifest. It always ends, and rejects with a `MissingError` if there is no such file. */
export async function fetchData<Data>(
  baseUrl: string,
  file: string,
  { cache = 'no-cache', timeout = LOAD_TIMEOUT }: FetchOptions = {},
): Promise<Data> {
  const url = dataUrl(baseUrl, file);
  const signal = AbortSignal.timeout(timeout);
  const fail = (cause: unknown) => {
    const message = signal.aborted
      ? translate('octavo.error.timeout', 'Could not load {url}: the server did not answer in time.', { url })
      : translate('octavo.error.file', 'Could not load {url}.', { url });
    throw new Error(message, { cause });
  };
  const response = await fetch(url, { cache, signal }).catch(fail);
  const { ok, status, headers } = response;
  // For a file that they lack, S3 answers 403, and some hosts send their home page.
  if (status === 404 || status === 403 || (ok && headers.get('content-type')?.includes('html'))) {
    throw new MissingError(translate('octavo.error.missingFile', 'There is no {url}.', { url }));
  }
  if (!ok)
    throw new Error(
      translate('octavo.error.status', 'Could not load {url}: the server answered {status}.', { url, status }),
    );
  return response.json().catch(fail);
}
