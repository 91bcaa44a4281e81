import { isAbsolute } from 'node:path';
import { nameWithin, withSlashes } from '../paths.ts';
import { isObject } from './instance.ts';

/**
 * Reads the names that `configureWebpack` gives to files and folders of the site, since its code imports by them.
 * Aliases of packages are polyfills and the like, which were meant for webpack.
 */
export function aliasesOf(hooks: object, siteDir: string): Record<string, string> {
  const config = { resolve: { alias: {} }, module: { rules: [] }, plugins: [] };
  let returned: unknown;
  try {
    returned = Object(hooks).configureWebpack?.(config, false, {});
  } catch {
    // It needs more of webpack. The warning on the hook says that it does not run.
  }
  const added = Object(Object(returned).resolve).alias;
  const entries = Object.entries({ ...config.resolve.alias, ...(isObject(added) && added) });
  return Object.fromEntries(
    entries.flatMap(([name, path]) => {
      const inSite = typeof path === 'string' && isAbsolute(path) ? nameWithin(siteDir, path) : undefined;
      const isOwn =
        inSite !== undefined && !inSite.includes('node_modules') && !/^@(site|theme|generated)\b/.test(name);
      return isOwn ? [[name.replace(/\$$/, ''), withSlashes(String(path))]] : [];
    }),
  );
}
