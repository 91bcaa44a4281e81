import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Navigate } from '../options.ts';
import { NO_PREFETCH, takeClick, visit } from '../shared/links.ts';
import { Marked } from '../shared/marked.tsx';
import type { Answer } from '../shared/use-answer.ts';

interface ResultListProps {
  answer: Answer;
  navigate?: Navigate;
  /** Called when the last hit is about to come into view. */
  onEnd?: () => void;
}

const TYPICAL_ROW_HEIGHT = 112;

/** Renders only the rows in and near the window, however many have been loaded. */
export function ResultList({ answer, navigate, onEnd }: ResultListProps): ReactElement {
  const { hits, total, pages } = answer;
  const list = useRef<HTMLOListElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => setTop(Math.round((list.current?.getBoundingClientRect().top ?? 0) + scrollY)));

  const virtualizer = useWindowVirtualizer({
    count: hits.length,
    estimateSize: () => TYPICAL_ROW_HEIGHT,
    getItemKey: (index) => hits[index]?.id ?? index,
    overscan: 5,
    scrollMargin: top,
    useFlushSync: false,
  });
  const rows = virtualizer.getVirtualItems();
  const atEnd = rows.at(-1)?.index === hits.length - 1;
  useEffect(() => {
    if (atEnd && pages) onEnd?.();
  }, [atEnd, pages, onEnd]);

  return (
    <ol ref={list} className="oc-search-results" style={{ height: virtualizer.getTotalSize() }}>
      {rows.map(({ key, index, start }) => {
        const hit = hits[index];
        return (
          hit && (
            <li
              key={key}
              ref={virtualizer.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={total}
              style={{ transform: `translateY(${start - top}px)` }}
            >
              <p className="oc-search-parents">{[hit.group, ...hit.parents].join(' › ')}</p>
              <h2>
                <a {...NO_PREFETCH} href={hit.url} onClick={(event) => takeClick(event) && visit(hit, navigate)}>
                  <Marked parts={hit.title} />
                </a>
              </h2>
              {hit.snippet && (
                <p className="oc-search-snippet">
                  <Marked parts={hit.snippet} />
                </p>
              )}
            </li>
          )
        );
      })}
    </ol>
  );
}
