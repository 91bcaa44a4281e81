export type { Navigate, SearchCollection, SearchOptions } from './options.ts';
export type { Hit, MarkedText, SearchProvider, SearchRequest, SearchResults, SearchScope } from './provider.ts';
export { type AlgoliaOptions, algoliaProvider, localProvider, siteSearch } from './providers.ts';
export { Search, type SearchProps } from './search.tsx';
