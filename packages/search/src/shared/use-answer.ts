import { useCallback, useEffect, useRef, useState } from 'react';
import type { SearchProvider } from '../provider.ts';
import { type Answer, createResultLoader, keptAnswer, type Question, type ResultLoader } from './result-loader.ts';

interface AnswerOptions extends Question {
  provider: SearchProvider;
  /** How long to wait for another key, in milliseconds. Pasted text does not wait. */
  typingDelay: number;
}

interface AnswerState {
  /** It stays while the next query's is on its way, so that the list does not flicker. */
  answer?: Answer;
  /** Set while `answer` is for an earlier question, or is being asked for again. */
  stale: boolean;
  /** Asks for more hits, or again for what failed. */
  advance: () => void;
}

export function useAnswer({ provider, query, language, tags, group, paged, typingDelay }: AnswerOptions): AnswerState {
  const key = JSON.stringify({ query, language, tags, group, paged });
  const blank = !query.trim();
  const [latest, setLatest] = useState(() => keptAnswer(provider, key));
  const loader = useRef<ResultLoader>(undefined);
  const lastLength = useRef(0);

  useEffect(() => {
    const question: Question = JSON.parse(key);
    const typed = Math.abs(question.query.length - lastLength.current) === 1;
    lastLength.current = question.query.length;
    if (blank) return setLatest(undefined);

    const started = createResultLoader(provider, key, setLatest);
    loader.current = started;
    const timer = typed ? setTimeout(started.begin, typingDelay) : void started.begin();
    return () => {
      clearTimeout(timer);
      started.stop();
    };
  }, [provider, key, blank, typingDelay]);

  return {
    answer: blank ? undefined : latest,
    stale: !blank && (latest?.key !== key || latest.status === 'retrying'),
    advance: useCallback(() => loader.current?.advance(), []),
  };
}
