import { ownLocale, type Site } from '@octavo/manifest';
import { lazy } from './lazy.ts';
import type { AlgoliaOptions, SearchProps } from './options.ts';
import type { SearchProvider } from './provider.ts';

function lazyProvider<Args extends unknown[]>(
  load: () => Promise<{ default: (...args: Args) => SearchProvider }>,
  ...args: Args
): SearchProvider {
  const get = lazy(load);
  let provider: SearchProvider | undefined;
  const loaded = () => get().then((module) => (provider ??= module.default(...args)));
  return {
    search: async (request) => (await loaded()).search(request),
    suggest: async (scope) => (await (await loaded()).suggest?.(scope)) ?? [],
    prepare: async () => (await loaded()).prepare?.(),
  };
}

/** Searches the index of the Octavo site that is served at `baseUrl`. Its code loads on first use. */
export function localProvider(baseUrl = '/'): SearchProvider {
  return lazyProvider(() => import('./local/provider.ts'), baseUrl);
}

/** Searches a DocSearch index, and leads to pages below `baseUrl`. Its code loads on first use. */
export function algoliaProvider(options: AlgoliaOptions, baseUrl = '/'): SearchProvider {
  return lazyProvider(() => import('./algolia/provider.ts'), options, baseUrl);
}

const providers = /* @__PURE__ */ new WeakMap<Site, SearchProvider>();

/** The props that `Search` and `SearchPage` need for a site. It is cheap, so call it while rendering. */
export function siteSearch(site: Site): SearchProps {
  const { search, baseUrl } = site;
  const provider =
    providers.get(site) ?? (search?.algolia ? algoliaProvider(search.algolia, baseUrl) : localProvider(baseUrl));
  providers.set(site, provider);
  return {
    provider,
    language: ownLocale(site).code,
    collections: site.collections,
    resultsPath: search?.pagePath,
    storageKey: `octavo-search:${baseUrl}${site.storageSuffix ?? ''}`,
  };
}
