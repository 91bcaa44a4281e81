import { join, relative } from 'node:path';
import { readCacheFile, writeCacheFile } from '../cache-file.ts';
import type { PluginCode } from '../plugins/job.ts';
import type { Compiled, Config } from '../service/protocol.ts';
import { areCurrent, digest, type Inputs } from './inputs.ts';
import { readPrebuilt, runsDefaultApp } from './prebuilt.ts';
import type { Bundle, BundleOptions } from './result.ts';
import { openSiteFolder } from './site-folder.ts';

export interface BundleRequest extends BundleOptions {
  cacheDir: string | undefined;
  config: Config;
  compiling: Promise<Compiled>;
}

interface CacheEntry {
  appKey: string;
  modulesKey: string;
  inputs: Inputs;
  bundle: Bundle;
}

/** Goes up when the shape of an entry changes. */
const CACHE_FORMAT = 3;

const modulesKeyOf = ({ app, sources }: Compiled) =>
  digest(JSON.stringify([app.modules.map(({ specifier }) => specifier), sources]));

/** A plugin's `outDir` is new in each build, and has no part in bundling. */
const settingsOf = ({ bundlerPlugins, ...modules }: PluginCode) => [
  modules,
  bundlerPlugins.map(({ entry, context }) => [entry.module, entry.options, context.siteConfig]),
];

export interface ObtainedBundle {
  bundle: Bundle;
  /** Why the bundler has not run. */
  source?: 'unchanged' | 'prebuilt';
}

/** Gets the bundle from the cache, without so much as loading Vite, or else makes it. */
async function reuseOrMake(request: BundleRequest, maker: 'makeBundle' | 'makeStyles'): Promise<ObtainedBundle> {
  const { cacheDir, config, compiling, ...options } = request;
  const { baseUrl, search, locales } = config.site;
  const folder = openSiteFolder(options.siteDir, config.app);
  const mounts = folder.roots.map(([, dir]) => relative(folder.file(''), dir));
  const settings = [
    maker,
    options.browserMode,
    baseUrl,
    locales.map((locale) => locale.baseUrl),
    search?.pagePath,
    { ...config.app, modules: [] },
    mounts,
    options.plugins && settingsOf(options.plugins),
  ];
  const appKey = digest(JSON.stringify([import.meta.url, CACHE_FORMAT, settings]));
  const file = cacheDir && join(cacheDir, 'bundle');
  const last = file ? readCacheFile<CacheEntry>(file) : undefined;
  if (last?.appKey === appKey && areCurrent(last.inputs, folder) && last.modulesKey === modulesKeyOf(await compiling)) {
    return { bundle: last.bundle, source: 'unchanged' };
  }

  // Vite loads while the site compiles, which tells what its pages import.
  const [makers, compiled] = await Promise.all([import('./make.ts'), compiling]);
  const { bundle, inputs: inputsOf } = await makers[maker](compiled, options);
  const inputs = file && inputsOf();
  if (inputs) writeCacheFile(file, { appKey, modulesKey: modulesKeyOf(compiled), inputs, bundle } satisfies CacheEntry);
  return { bundle };
}

/** Bundles no more of a site than it has to. */
export async function bundleFor(request: BundleRequest): Promise<ObtainedBundle> {
  const { config, compiling } = request;
  const suits = (compiled: Config) =>
    runsDefaultApp(compiled, request) && compiled.app.modules.length <= config.app.modules.length;
  if (!suits(config) || !suits(await compiling)) {
    return reuseOrMake(request, 'makeBundle');
  }
  if (config.app.css.length === 0) return { bundle: readPrebuilt(config), source: 'prebuilt' };
  const styles = await reuseOrMake(request, 'makeStyles');
  return { ...styles, bundle: readPrebuilt(config, styles.bundle) };
}
