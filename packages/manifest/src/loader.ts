import { pageFile } from './addresses.ts';
import type { App, Page, RouteList, SidebarFile, Site, VersionFile } from './generated.ts';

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
    page: (path) => load(pageFile(site.baseUrl, path)),
    sidebar: load,
    version: load,
    routes: () => load('routes.json'),
    app: () => load('app.json'),
  };
}
