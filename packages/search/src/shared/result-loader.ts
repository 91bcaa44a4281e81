import type { Hit, SearchProvider, SearchRequest, SearchResults } from '../provider.ts';

/** How many hits the modal adds when the reader scrolls to the end. */
const MORE_HITS = 10;
/** Snippets that come within this many milliseconds are drawn with their rows, so that typing makes no flicker. */
const SNIPPET_WAIT = 50;
const KEPT_LISTS = 10;

export interface Question extends Pick<SearchRequest, 'query' | 'language' | 'tags' | 'group'> {
  /** Asks for the whole list, a page at a time. */
  paged?: boolean;
}

/** What a provider has answered so far to one question. */
export interface Answer extends SearchResults {
  /** The question as JSON. */
  key: string;
  query: string;
  /** The number of requests that have been answered. */
  pages: number;
  /** After a failure, `hits` still holds the pages before it. */
  status: 'loaded' | 'failed' | 'retrying';
}

export interface ResultLoader {
  /** Loads the first hits. */
  begin(): void;
  /** Loads more hits, or tries again after a failure. */
  advance(): void;
  stop(): void;
}

/** The latest lists of the results page, so that Back finds one as long as it was left. */
const kept = /* @__PURE__ */ new WeakMap<SearchProvider, Map<string, Answer>>();

export const keptAnswer = (provider: SearchProvider, key: string): Answer | undefined => kept.get(provider)?.get(key);

function keep(provider: SearchProvider, answer: Answer) {
  const others = [...(kept.get(provider) ?? [])].filter(([key]) => key !== answer.key);
  kept.set(provider, new Map([...others.slice(1 - KEPT_LISTS), [answer.key, answer]]));
}

/** Calls `report` with each new state of the answer, until it is stopped. */
export function createResultLoader(
  provider: SearchProvider,
  key: string,
  report: (answer: Answer) => void,
): ResultLoader {
  const { paged, ...request }: Question = JSON.parse(key);
  const controller = new AbortController();
  const { signal } = controller;
  const earlier = keptAnswer(provider, key);
  let answer: Answer = earlier ?? {
    key,
    query: request.query,
    hits: [],
    total: 0,
    more: true,
    pages: 0,
    status: 'loaded',
  };
  let busy = false;

  function publish() {
    if (signal.aborted) return;
    if (paged && answer.status === 'loaded') keep(provider, answer);
    report(answer);
  }

  async function addSnippet(hit: Hit) {
    const { loadSnippet, ...rest } = hit;
    if (!loadSnippet) return;
    const snippet = await loadSnippet().catch(() => undefined);
    answer = { ...answer, hits: answer.hits.map((other) => (other === hit ? { ...rest, snippet } : other)) };
    if (!busy) publish();
  }

  async function advance() {
    if (busy || !answer.more) return;
    busy = true;
    if (answer.status === 'failed') report({ ...answer, status: 'retrying' });
    try {
      const range = paged ? { page: answer.pages } : answer.pages > 0 && { limit: answer.hits.length + MORE_HITS };
      const results = await provider.search({ ...request, ...range, lazySnippets: true, signal });
      signal.throwIfAborted();
      // A higher limit gives the first hits again, and so may an index that changes between two pages.
      const known = new Set(answer.hits.map(({ id }) => id));
      const added = results.hits.filter(({ id }) => !known.has(id));
      const more = results.more && Boolean(paged || added.length);
      answer = {
        ...answer,
        ...results,
        hits: [...answer.hits, ...added],
        more,
        pages: answer.pages + 1,
        status: 'loaded',
      };
      await Promise.race([Promise.all(added.map(addSnippet)), new Promise((done) => setTimeout(done, SNIPPET_WAIT))]);
    } catch {
      answer = { ...answer, status: 'failed' };
    }
    busy = false;
    publish();
  }

  function resume() {
    publish();
    answer.hits.forEach(addSnippet);
  }

  return { begin: earlier ? resume : advance, advance, stop: () => controller.abort() };
}
