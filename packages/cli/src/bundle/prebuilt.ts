// The default app comes ready-built, so that a site with no code of its own never starts the bundler.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ownFile } from '../installation.ts';
import type { Config } from '../service/protocol.ts';
import { postcssFiles } from './postcss-config.ts';
import { type Bundle, type BundleOptions, SERVER_ENTRY } from './result.ts';
import { openSiteFolder } from './site-folder.ts';

/** What `INDEX_FILE` holds. The files themselves lie beside it. */
export interface PrebuiltIndex extends Pick<Bundle, 'key' | 'assets'> {
  clientFiles: { name: string; isText: boolean }[];
}

export const INDEX_FILE = 'index.json';
export const SEARCH_PATH = 'search';

/** What the pages of an OpenAPI description import. The configuration of a site with one lists it from the start. */
export const API_MODULE = '@octavo/theme/api';

/** A site gets a bundle without the code for an API if it has none, and then without that for several locales. */
export function prebuiltDir({ site, app }: Config): string {
  if (app.modules.length > 0) return ownFile('prebuilt/api');
  return ownFile(`prebuilt/${site.locales.length > 1 ? 'locales' : 'one-locale'}`);
}

export const prebuiltServer = (config: Config): string => join(prebuiltDir(config), 'server', SERVER_ENTRY);

/** Whether a site runs the default app and no other script. Its pages' imports are known only once it is compiled. */
export function runsDefaultApp({ site, app }: Config, { siteDir, plugins, browserMode }: BundleOptions): boolean {
  const searchPath = site.search?.pagePath ?? site.baseUrl + SEARCH_PATH;
  return (
    browserMode === 'production' &&
    !plugins &&
    !app.entry &&
    [app.pages, app.clientModules].every((list) => !list?.length) &&
    app.modules.every(({ specifier }) => specifier === API_MODULE) &&
    searchPath === site.baseUrl + SEARCH_PATH &&
    !existsSync(openSiteFolder(siteDir, app).file('src/theme')) &&
    postcssFiles(siteDir).length === 0
  );
}

/** `styles` is a bundle of nothing but the site's own style sheets. */
export function readPrebuilt(config: Config, styles?: Bundle): Bundle {
  const dir = prebuiltDir(config);
  const { key, assets, clientFiles }: PrebuiltIndex = JSON.parse(readFileSync(join(dir, INDEX_FILE), 'utf8'));
  const read = (name: string, isText: boolean) => readFileSync(join(dir, 'client', name), isText ? 'utf8' : null);
  const files = clientFiles.map(({ name, isText }) => [name, read(name, isText)] as const);
  assets.main.styles = [assets, styles?.assets].flatMap((each) => each?.main.styles ?? []);
  return {
    key: key + (styles?.key ?? ''),
    assets,
    prebuiltServer: prebuiltServer(config),
    clientFiles: new Map([...files, ...(styles?.clientFiles ?? [])]),
    missing: [],
    translates: false,
  };
}
