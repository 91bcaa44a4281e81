/** Text in which the parts that match a query are marked. It is never HTML. */
export type MarkedText = { text: string; marked?: boolean }[];

/** A page, or a section of one. */
export interface Hit {
  /** Unique among the hits of a query. */
  id: string;
  url: string;
  /** Set when the browser must load `url` itself. */
  external?: boolean;
  /** The part of the site that the hit is in. */
  group: string;
  /** The page's title, or the section's heading. */
  title: MarkedText;
  /** For a section, the title of its page and any headings in between. */
  parents: string[];
  snippet?: MarkedText;
  /** Stands in for `snippet` if the request has `lazySnippets`. Without a snippet, the hit is shown all the same. */
  loadSnippet?(): Promise<MarkedText | undefined>;
  /** Further sections of the same page that match. */
  sections?: { url: string; title: MarkedText }[];
}

/** A part of the site, and the number of hits in it. */
export interface HitGroup {
  label: string;
  total: number;
}

/** What a reader is reading. Where a field is absent, nothing is ruled out. */
export interface SearchScope {
  /** The code of a locale. */
  language?: string;
  /** A page must have one of these: `default`, or `docs-ID-VERSION` for a doc. */
  tags?: readonly string[];
}

export interface SearchRequest extends SearchScope {
  query: string;
  /** Asks for a part of the whole list, from 0. Without it, the answer is the few hits that suit the modal. */
  page?: number;
  /** Without `page`, asks for this many hits in place of those few. The modal raises it as the reader scrolls. */
  limit?: number;
  /** Keeps to the hits of one of the results' `groups`. */
  group?: string;
  /** Lets hits come before their snippets. */
  lazySnippets?: boolean;
  /** Aborts when the answer is no longer wanted. */
  signal?: AbortSignal;
}

export interface SearchResults {
  /** The best comes first. */
  hits: Hit[];
  /** The length of the whole list. */
  total: number;
  /** Whether the next page has hits. */
  more: boolean;
  /**
   * All groups of the whole list, whichever one was asked for. With these, hits keep their order and the reader can
   * choose a group. Without them, the modal lists hits under their groups.
   */
  groups?: HitGroup[];
}

export interface SearchProvider {
  search(request: SearchRequest): Promise<SearchResults>;
  /** Called when a query is about to be typed, to load what any query needs. */
  prepare?(): Promise<unknown>;
  /** Gives a few pages to start at, for a reader who has no recent results. */
  suggest?(scope: SearchScope): Promise<Hit[]>;
}
