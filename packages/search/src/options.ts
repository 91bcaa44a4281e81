import type { Algolia, Messages } from '@octavo/manifest';
import type { SearchProvider, SearchScope } from './provider.ts';

/** A folder of docs and its versions. The `collections` of a manifest's site have this shape. */
export interface SearchCollection {
  id: string;
  /** With its `path`, a version's name labels the recent results that are in it. */
  versions: readonly { name: string; label: string; path?: string }[];
}

export type Navigate = (url: string, options?: { replace?: boolean }) => void;

/** What the button and the results page have in common. */
export interface SearchOptions extends SearchScope {
  /** Keep it the same between renders: it holds what has been fetched. */
  provider: SearchProvider;
  /** The results page offers a choice for each collection that has several versions. */
  collections?: readonly SearchCollection[];
  /** Goes to an address with the app's router. Without it, the browser loads each result. */
  navigate?: Navigate;
  /** The key in local storage for recent and favourite results. */
  storageKey?: string;
  /** Translates the labels. Without it, they are the Octavo page's, or else English. */
  messages?: Messages;
}

export interface SearchProps extends SearchOptions {
  /** The path of the results page. With it, the modal links to all results. */
  resultsPath?: string;
}

/** The keys of `algolia` in octavo.yaml, but the `from` of a replacement is always a regular expression. */
export type AlgoliaOptions = Omit<Algolia, 'contextualSearch'> & { contextualSearch?: boolean };
