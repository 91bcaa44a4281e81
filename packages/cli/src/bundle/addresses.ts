// Confines what Vite resolves without asking any plugin: all that a style sheet names, and `new URL()`.
import { dirname, resolve } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import type { Plugin, ResolvedConfig, ResolveFn } from 'vite';
import { checkReach, isOfSite } from './confinement.ts';
import type { SiteFolder } from './site-folder.ts';

const NAMES_FILES = /(url|image-set)\(/i;
/** A string, as `image-set()` takes too, or a bare `url()`. */
const IN_VALUES = /"([^"]*)"|'([^']*)'|url\(\s*((?:\\.|[^"')\\])+?)\s*\)/gis;
const IN_SCRIPTS = /\bnew\s+URL\s*\(\s*['"`](\.[^'"`]+)['"`]\s*,\s*import\.meta\.url/g;

function addressesIn(value: string) {
  const matches = NAMES_FILES.test(value) ? [...value.matchAll(IN_VALUES)] : [];
  return matches
    .map(([, ...captures]) => decodePercents(captures.join('').replace(/\\(\W)/g, '$1')).replace(/#.*/s, ''))
    .filter((address) => address && !/^(data:|(https?:)?\/\/)/i.test(address));
}

export function siteAddresses(folder: SiteFolder): Plugin {
  // Sass respells a url() in a package's sheet as one of the sheet that uses it.
  const namedByPackages = new Set<string>();
  function checked(find: ResolveFn): ResolveFn {
    return async (specifier, importer, ...rest) => {
      const id = await find(specifier, importer, ...rest);
      if (!id || !importer || namedByPackages.has(id)) return id;
      if (isOfSite(folder, importer)) checkReach(folder, id, specifier, importer);
      else namedByPackages.add(id);
      return id;
    };
  }

  let findAsset: ResolveFn;
  const name = 'octavo:addresses';
  return {
    name,
    enforce: 'pre',
    // Each @import, @use and `composes` goes through a resolver that Vite makes later.
    configResolved(config) {
      const unchecked = config.createResolver.bind(config);
      const createResolver: ResolvedConfig['createResolver'] = (options) => checked(unchecked(options));
      Object.assign(config, { createResolver });
      findAsset = createResolver({ preferRelative: true, tryIndex: false, extensions: [] });
    },
    // Its resolver for url() is made by then, so those are resolved here first, once Sass has computed them.
    config: () => ({
      css: {
        postcss: {
          plugins: [
            {
              postcssPlugin: name,
              async OnceExit(root) {
                const checks: Promise<unknown>[] = [];
                root.walkDecls(({ value, source }) => {
                  checks.push(...addressesIn(value).map((address) => findAsset(address, source?.input.file)));
                });
                await Promise.all(checks);
              },
            },
          ],
        },
      },
    }),
    transform: {
      filter: { id: { exclude: [/\/node_modules\//, /[?&]raw\b/] }, code: 'import.meta.url' },
      handler(code, id) {
        if (!isOfSite(folder, id)) return;
        for (const [, url = ''] of code.matchAll(IN_SCRIPTS)) checkReach(folder, resolve(dirname(id), url), url, id);
      },
    },
  };
}
