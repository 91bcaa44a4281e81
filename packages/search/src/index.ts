export type { AlgoliaOptions, Navigate, SearchCollection, SearchOptions, SearchProps } from './options.ts';
export type {
  Hit,
  HitGroup,
  MarkedText,
  SearchProvider,
  SearchRequest,
  SearchResults,
  SearchScope,
} from './provider.ts';
export { algoliaProvider, localProvider, siteSearch } from './providers.ts';
export { Search } from './search.tsx';
