import { useCallback, useEffect, useRef, useState } from 'react';
import type { Hit, SearchProvider, SearchScope } from '../provider.ts';

/** What a provider has said of one query. */
export interface Answer {
  query: string;
  hits: Hit[];
  total: number;
  more: boolean;
  /** The number of pages that `hits` holds. */
  pages: number;
  /** Set when the last request failed. `hits` still holds the pages before it. */
  failed: boolean;
}

interface AnswerOptions extends SearchScope {
  provider: SearchProvider;
  query: string;
  /** Asks for the whole list, a page at a time. */
  paged?: boolean;
  /** How long to wait for another key, in milliseconds. Pasted text does not wait. */
  typingDelay: number;
}

interface AnswerState {
  /** It stays while the next query's is on its way, so that the list does not flicker. */
  answer?: Answer;
  /** Set while `answer` is for an earlier query or scope. */
  stale: boolean;
  /** Asks for the next page, or again for what failed. */
  advance: () => void;
}

export function useAnswer({ provider, query, language, tags, paged, typingDelay }: AnswerOptions): AnswerState {
  const question = JSON.stringify({ query, language, tags });
  const blank = !query.trim();
  const [latest, setLatest] = useState<{ question: string; answer: Answer }>();
  const ask = useRef<() => void>(undefined);
  const lastLength = useRef(0);

  useEffect(() => {
    const request: SearchScope & { query: string } = JSON.parse(question);
    const typed = Math.abs(request.query.length - lastLength.current) === 1;
    lastLength.current = request.query.length;
    if (blank) return setLatest(undefined);

    const stop = new AbortController();
    const { signal } = stop;
    let answer: Answer = { query: request.query, hits: [], total: 0, more: true, pages: 0, failed: false };
    let busy = false;
    async function askNext() {
      if (busy || !answer.more) return;
      busy = true;
      try {
        const { hits, total, more } = await provider.search({
          ...request,
          page: paged ? answer.pages : undefined,
          signal,
        });
        // An index that changes between two pages may give a hit twice.
        const known = new Set(answer.hits.map((hit) => hit.id));
        const all = [...answer.hits, ...hits.filter((hit) => !known.has(hit.id))];
        answer = { ...answer, hits: all, total, more, pages: answer.pages + 1, failed: false };
      } catch {
        answer = { ...answer, failed: true };
      }
      busy = false;
      if (!signal.aborted) setLatest({ question, answer });
    }
    ask.current = askNext;
    const timer = typed ? setTimeout(askNext, typingDelay) : void askNext();
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [provider, question, blank, paged, typingDelay]);

  return {
    answer: blank ? undefined : latest?.answer,
    stale: !blank && latest?.question !== question,
    advance: useCallback(() => ask.current?.(), []),
  };
}
