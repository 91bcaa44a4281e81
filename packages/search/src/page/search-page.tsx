import { translator } from '@octavo/manifest';
import { type ComponentType, type ReactElement, useEffect, useRef, useState } from 'react';
import { TranslateContext } from '../messages.ts';
import type { SearchOptions } from '../options.ts';
import { Field } from '../shared/field.tsx';
import { GroupFilter } from '../shared/group-filter.tsx';
import { Failure, NoResults } from '../shared/notices.tsx';
import { useAnswer } from '../shared/use-answer.ts';
import { chosenTags, resultsQuery, versionChoices } from '../shared/versions.ts';
import { ResultList } from './result-list.tsx';
import '../shared/tokens.css';
import '../shared/base.css';
import './page.css';

export interface SearchPageProps extends SearchOptions {
  /** The query string of the page's address, from the app's router. Without it, the page reads the browser's once. */
  queryString?: string;
  /** The app's component for the document's head. With it, the tab's title has the query. */
  Head?: ComponentType<{ title: string }>;
  /** Called when the page shows another version than `tags` names, so that the rest of the app can follow. */
  onVersionChange?: (collection: string, version: string) => void;
}

const TYPING_DELAY = 300;

/** The page of all results. It keeps the query and the chosen versions in its address. */
export function SearchPage(props: SearchPageProps): ReactElement {
  const { queryString, collections, navigate, storageKey, Head, onVersionChange } = props;
  const input = useRef<HTMLInputElement>(null);
  const [parameters, setParameters] = useState(() => new URLSearchParams(queryString));
  const query = parameters.get('q') ?? '';
  const group = parameters.get('in') || undefined;

  const choices = versionChoices(collections);
  const tags = chosenTags(props, parameters);
  const { answer, stale, advance } = useAnswer({
    ...props,
    tags,
    query,
    group,
    paged: true,
    typingDelay: TYPING_DELAY,
  });

  // Each version is reported once, or two tabs that show different ones would overrule each other for ever.
  const reported = useRef(new Map<string, string>());
  useEffect(() => {
    for (const { collection, parameter, versions } of choices) {
      const named = versions.find(({ name }) => name === parameters.get(parameter));
      if (!named || props.tags?.includes(named.tag) || reported.current.get(collection) === named.name) continue;
      reported.current.set(collection, named.name);
      onVersionChange?.(collection, named.name);
    }
  });

  // The address changes with the results. When it then comes back as a prop, the reader may have typed on.
  const written = useRef<string>(undefined);
  const [edited, setEdited] = useState(false);
  useEffect(() => {
    const current = queryString ?? location.search;
    if (current !== written.current) setParameters(new URLSearchParams(current));
    written.current = undefined;
    if (!new URLSearchParams(location.search).has('q')) input.current?.focus();
  }, [queryString]);

  const address = resultsQuery(query, { tags, collections, group });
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

  const t = translator(props.messages);
  const title = query.trim()
    ? t('theme.SearchPage.existingResultsTitle', 'Search results for "{query}"', { query })
    : t('theme.SearchPage.emptyResultsTitle', 'Search the documentation');
  const failed = answer && answer.status !== 'loaded';
  const content = (
    <div className="oc-search oc-search-page">
      {Head && query.trim() && <Head title={title} />}
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <search className="oc-search-form">
        <Field ref={input} busy={stale} query={query} onQueryChange={(next) => edit('q', next)} enterKeyHint="search" />
        {choices.map(({ parameter, collection, versions }) => (
          <select
            key={parameter}
            aria-label={
              collection === 'default'
                ? t('octavo.search.version', 'Version')
                : t('octavo.search.versionOf', 'Version of {collection}', { collection })
            }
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
      {answer && <GroupFilter groups={answer.groups} chosen={group} onChoose={(next) => edit('in', next ?? '')} />}
      <p className="oc-search-count" role="status">
        {answer && answer.pages > 0 && (
          <bdi>
            {t('theme.SearchPage.documentsFound.plurals', '{count} result|{count} results', { count: answer.total })}
          </bdi>
        )}
      </p>
      {answer && answer.hits.length > 0 && (
        <ResultList
          answer={answer}
          navigate={navigate}
          storageKey={storageKey}
          onEnd={stale || failed ? undefined : advance}
        />
      )}
      {failed ? (
        <Failure onRetry={advance} field={input} />
      ) : (
        answer?.hits.length === 0 && <NoResults query={answer.query} />
      )}
    </div>
  );
  return <TranslateContext value={t}>{content}</TranslateContext>;
}
