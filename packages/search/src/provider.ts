/** Text in which the parts that match a query are marked. It is never HTML. */
export type MarkedText = { text: string; marked?: boolean }[];

/** A page, or a section of one. */
export interface Hit {
  /** Unique among the hits of a query. */
  id: string;
  url: string;
  /** Set when the browser must load `url` itself. */
  external?: boolean;
  /** The heading under which the hit is listed. */
  group: string;
  /** The page's title, or the section's heading. */
  title: MarkedText;
  /** For a section, the title of its page and any headings in between. */
  parents: string[];
  snippet?: MarkedText;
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
}

export interface SearchProvider {
  search(request: SearchRequest): Promise<SearchResults>;
  /** Called when a query is about to be typed, to load what any query needs. */
  prepare?(): Promise<unknown>;
}
