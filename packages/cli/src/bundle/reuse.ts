import { join, relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { readCacheFile, writeCacheFile } from '../cache-file.ts';
import type { PluginCode } from '../plugins/job.ts';
import type { Compiled, Config } from '../service/protocol.ts';
import { areCurrent, digest, type Inputs } from './inputs.ts';
import type { BundleOptions } from './make.ts';
import type { Bundle } from './result.ts';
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

/** Gets the bundle from the cache, without so much as loading Vite, or else makes it while the site compiles. */
export async function bundleFor(request: BundleRequest): Promise<{ bundle: Bundle; cached: boolean }> {
  const { cacheDir, config, compiling, ...options } = request;
  const withoutModules: Compiled = { ...config, app: { ...config.app, modules: [] }, sites: [], sources: {} };
  const { baseUrl, search, locales } = config.site;
  const folder = openSiteFolder(options.siteDir, config.app);
  const mounts = folder.roots.map(([, dir]) => relative(folder.file(''), dir));
  const settings = [
    options.browserMode,
    baseUrl,
    locales.map((locale) => locale.baseUrl),
    search?.pagePath,
    withoutModules.app,
    mounts,
    options.plugins && settingsOf(options.plugins),
  ];
  const appKey = digest(JSON.stringify([import.meta.url, CACHE_FORMAT, settings]));
  const file = cacheDir && join(cacheDir, 'bundle');
  const last = file ? readCacheFile<CacheEntry>(file) : undefined;
  if (last?.appKey === appKey && areCurrent(last.inputs, folder) && last.modulesKey === modulesKeyOf(await compiling)) {
    return { bundle: last.bundle, cached: true };
  }

  const { makeBundle } = await import('./make.ts');
  // Most sites import nothing in their pages. Unless this one is known to, it is not worth waiting to find out.
  const hadModules = last && last.modulesKey !== modulesKeyOf(withoutModules);
  await setImmediate(); // The compiler may have answered while Vite was loading.
  const guess = await (hadModules ? compiling : Promise.race([compiling, withoutModules]));
  let made = await makeBundle(guess, options);
  const compiled = await compiling;
  const modulesKey = modulesKeyOf(compiled);
  if (modulesKey !== modulesKeyOf(guess)) made = await makeBundle(compiled, options);

  const inputs = file && made.inputs();
  if (inputs) writeCacheFile(file, { appKey, modulesKey, inputs, bundle: made.bundle } satisfies CacheEntry);
  return { bundle: made.bundle, cached: false };
}
