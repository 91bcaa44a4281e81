import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { SearchOptions } from '../options.ts';
import { Field } from '../shared/field.tsx';
import { countOf, Failure, NoResults } from '../shared/notices.tsx';
import { useAnswer } from '../shared/use-answer.ts';
import { chosenTags, resultsQuery, versionChoices } from '../shared/versions.ts';
import { ResultList } from './result-list.tsx';
import '../shared/base.css';
import './page.css';

export interface SearchPageProps extends SearchOptions {
  /** The query string of the page's address, from the app's router. Without it, the page reads the browser's once. */
  queryString?: string;
}

const TYPING_DELAY = 300;

/** The page of all results. It keeps the query and the chosen versions in its address. */
export function SearchPage(props: SearchPageProps): ReactElement {
  const { queryString, collections, navigate } = props;
  const input = useRef<HTMLInputElement>(null);
  const [parameters, setParameters] = useState(() => new URLSearchParams(queryString));
  const query = parameters.get('q') ?? '';

  const choices = versionChoices(collections);
  const tags = chosenTags(props, parameters);
  const { answer, stale, advance } = useAnswer({ ...props, tags, query, paged: true, typingDelay: TYPING_DELAY });

  // The address changes with the results. When it then comes back as a prop, the reader may have typed on.
  const written = useRef<string>(undefined);
  const [edited, setEdited] = useState(false);
  useEffect(() => {
    const current = queryString ?? location.search;
    if (current !== written.current) setParameters(new URLSearchParams(current));
    written.current = undefined;
    if (!new URLSearchParams(location.search).has('q')) input.current?.focus();
  }, [queryString]);

  const address = resultsQuery(query, { tags, collections });
  useEffect(() => {
    if (!edited || stale) return;
    written.current = address;
    setEdited(false);
    if (navigate) navigate(location.pathname + address, { replace: true });
    else history.replaceState(history.state, '', location.pathname + address);
  }, [edited, stale, address, navigate]);

  function edit(name: string, value: string) {
    const next = new URLSearchParams(parameters);
    next.set(name, value);
    setParameters(next);
    setEdited(true);
  }

  return (
    <div className="oc-search oc-search-page">
      <h1>
        <bdi>{query.trim() ? `Search results for "${query}"` : 'Search the documentation'}</bdi>
      </h1>
      <search className="oc-search-form">
        <Field ref={input} busy={stale} query={query} onQueryChange={(next) => edit('q', next)} enterKeyHint="search" />
        {choices.map(({ parameter, label, versions }) => (
          <select
            key={parameter}
            aria-label={label}
            value={versions.find(({ tag }) => tags?.includes(tag))?.name}
            onChange={(event) => edit(parameter, event.target.value)}
          >
            {versions.map((version) => (
              <option key={version.name} value={version.name}>
                {version.label}
              </option>
            ))}
          </select>
        ))}
      </search>
      <p className="oc-search-count" role="status">
        {answer && answer.pages > 0 && <bdi>{countOf(answer.total)}</bdi>}
      </p>
      {answer && answer.hits.length > 0 && (
        <ResultList answer={answer} navigate={navigate} onEnd={stale || answer.failed ? undefined : advance} />
      )}
      {answer?.failed ? <Failure onRetry={advance} /> : answer?.hits.length === 0 && <NoResults query={answer.query} />}
    </div>
  );
}
