import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { SearchOptions } from '../options.ts';
import type { Hit } from '../provider.ts';
import { rememberHit } from '../shared/history.ts';
import { NO_PREFETCH, sectionOf, takeClick, visit } from '../shared/links.ts';
import { Marked } from '../shared/marked.tsx';
import type { Answer } from '../shared/result-loader.ts';

interface ResultListProps extends Pick<SearchOptions, 'navigate' | 'storageKey'> {
  answer: Answer;
  /** Called when the last hit is about to come into view. */
  onEnd?: () => void;
}

const TYPICAL_ROW_HEIGHT = 112;

/** With these, a list that the reader comes back to is as tall as it was, and the old scroll position fits it. */
const rowHeights = /* @__PURE__ */ new WeakMap<Hit, number>();

/** Renders only the rows in and near the window, however many have been loaded. */
export function ResultList({ answer, navigate, storageKey, onEnd }: ResultListProps): ReactElement {
  const { hits, total, pages } = answer;
  const list = useRef<HTMLOListElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => setTop(Math.round((list.current?.getBoundingClientRect().top ?? 0) + scrollY)));

  const virtualizer = useWindowVirtualizer({
    count: hits.length,
    estimateSize: (index) => (hits[index] && rowHeights.get(hits[index])) ?? TYPICAL_ROW_HEIGHT,
    getItemKey: (index) => hits[index]?.id ?? index,
    overscan: 5,
    scrollMargin: top,
    useFlushSync: false,
  });
  const rows = virtualizer.getVirtualItems();
  useEffect(() => {
    for (const { index, size } of rows) if (hits[index]) rowHeights.set(hits[index], size);
  });
  const atEnd = rows.at(-1)?.index === hits.length - 1;
  useEffect(() => {
    if (atEnd && pages) onEnd?.();
  }, [atEnd, pages, onEnd]);

  const link = (hit: Hit) => (
    <a
      key={hit.url}
      {...NO_PREFETCH}
      href={hit.url}
      onClick={(event) => {
        rememberHit(hit, storageKey);
        if (takeClick(event)) visit(hit, navigate);
      }}
    >
      <Marked parts={hit.title} />
    </a>
  );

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
              <h2>{link(hit)}</h2>
              {(hit.snippet || hit.loadSnippet) && (
                <p className="oc-search-snippet" data-pending={hit.loadSnippet && true}>
                  <Marked parts={hit.snippet ?? []} />
                </p>
              )}
              {Boolean(hit.sections?.length) && (
                <p className="oc-search-sections">{hit.sections?.map((_, at) => link(sectionOf(hit, at + 1)))}</p>
              )}
            </li>
          )
        );
      })}
    </ol>
  );
}
