import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useTranslate } from '../messages.ts';
import type { SearchProps } from '../options.ts';
import type { Hit } from '../provider.ts';
import { Field } from '../shared/field.tsx';
import { GroupFilter } from '../shared/group-filter.tsx';
import { useHistory } from '../shared/history.ts';
import { type Destination, NO_PREFETCH, takeClick, visit } from '../shared/links.ts';
import { plainText } from '../shared/marked.tsx';
import { Failure, NoResults } from '../shared/notices.tsx';
import { useAnswer } from '../shared/use-answer.ts';
import { resultsQuery } from '../shared/versions.ts';
import { groupHits } from './groups.ts';
import { Results } from './results.tsx';
import { Start, useSuggestions } from './start.tsx';
import { useSelection } from './use-selection.ts';
import '../shared/base.css';
import './modal.css';

export interface ModalProps extends SearchProps {
  /** What the reader did while this code was loading. */
  typed: { query: string; entered: boolean };
  onDismiss: () => void;
  /** Closes the dialog on the way to another address, and tells how to go there. */
  onLeave: () => { replace?: boolean };
}

const TYPING_DELAY = 70;
/** Safari ends a composition before the key that ended it arrives, and gives that key this code. */
const IME_KEY_CODE = 229;

function Keys({ hasSections }: { hasSections: boolean }) {
  const t = useTranslate();
  return (
    <span className="oc-search-keys" aria-hidden="true">
      <span>
        <kbd>↑</kbd>
        <kbd>↓</kbd> {t('theme.SearchModal.footer.navigateText', 'to navigate')}
      </span>
      {hasSections && (
        <span>
          <kbd className="oc-search-forward">→</kbd> {t('octavo.search.sectionKey', 'for sections')}
        </span>
      )}
      <span>
        <kbd>↵</kbd> {t('theme.SearchModal.footer.selectText', 'to select')}
      </span>
      <span>
        <kbd>esc</kbd> {t('theme.SearchModal.footer.closeText', 'to close')}
      </span>
    </span>
  );
}

/** The content of the search dialog. */
export default function Modal(props: ModalProps): ReactElement {
  const t = useTranslate();
  const { typed, onDismiss, onLeave, navigate, resultsPath, collections } = props;
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const focusField = () => input.current?.focus();
  const [query, setQuery] = useState(typed.query);
  const [group, setGroup] = useState<string>();
  const history = useHistory(props.storageKey);
  const saved = [...history.recent, ...history.favorites];
  const { answer, stale, advance } = useAnswer({ ...props, query, group, typingDelay: TYPING_DELAY });
  const suggestions = useSuggestions(props, !saved.length && !answer);

  const groups = useMemo(() => (answer ? groupHits(answer) : []), [answer]);
  const hits = answer ? groups.flatMap(({ rows }) => rows.map(({ hit }) => hit)) : [...saved, ...suggestions];
  const selection = useSelection(hits, listId, answer?.key, !answer?.more);

  const go = (destination: Destination) => visit(destination, navigate, onLeave());

  function openSelected(newTab = false) {
    const { target } = selection;
    if (!target) return;
    history.remember(target);
    if (newTab) window.open(target.url, '_blank', 'noopener');
    else go(target);
  }

  // Enter may come before the answer. It then opens that answer's first hit, not the one still on show.
  const [entered, setEntered] = useState(typed.entered && Boolean(typed.query.trim()));
  useEffect(() => {
    if (!entered || stale) return;
    setEntered(false);
    openSelected();
  });

  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.setSelectionRange(typed.query.length, typed.query.length);
  }, [typed.query]);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.key !== 'Enter') return selection.onKeyDown(event);
    event.preventDefault();
    if (stale) setEntered(true);
    else openSelected(event.ctrlKey || event.metaKey);
  }

  function linkProps(hit: Hit) {
    const target = selection.targetOf(hit);
    function onClick(event: MouseEvent) {
      history.remember(target);
      if (takeClick(event)) go(target);
    }
    return { ...NO_PREFETCH, href: target.url, onClick };
  }

  function screen() {
    const list = { id: listId, selection, linkProps };
    if (!answer) return <Start {...list} {...{ history, suggestions, collections }} onEdit={focusField} />;
    const failure = answer.status !== 'loaded' && <Failure onRetry={advance} field={input} />;
    if (!hits.length) return failure || <NoResults query={answer.query} />;
    return (
      <>
        {/* The key makes each answer's list start at the top. */}
        <Results
          key={answer.key}
          {...list}
          groups={groups}
          onEnd={answer.more && !stale && !failure ? advance : undefined}
        />
        {failure}
      </>
    );
  }

  function status() {
    if (selection.inSection && selection.target) return plainText(selection.target.title);
    return (
      answer?.status === 'loaded' &&
      !stale &&
      t('theme.SearchPage.documentsFound.plurals', '{count} result|{count} results', { count: answer.total })
    );
  }

  const allUrl =
    answer && hits.length > 0 && resultsPath && resultsPath + resultsQuery(answer.query, { ...props, group });
  return (
    <>
      <div className="oc-search-head">
        <Field
          ref={input}
          busy={stale}
          query={query}
          onQueryChange={(next) => {
            setQuery(next);
            setEntered(false);
            if (!next) setGroup(undefined);
          }}
          onKeyDown={onKeyDown}
          role="combobox"
          enterKeyHint="go"
          aria-autocomplete="list"
          aria-haspopup={answer ? 'listbox' : 'grid'}
          aria-expanded={hits.length > 0}
          aria-controls={hits.length ? listId : undefined}
          aria-activedescendant={selection.rowId}
        />
        <button type="button" className="oc-search-cancel" onClick={onDismiss}>
          {t('theme.SearchModal.searchBox.cancelButtonText', 'Cancel')}
        </button>
      </div>
      {answer && (
        <GroupFilter
          groups={answer.groups}
          chosen={group}
          onChoose={(next) => {
            setGroup(next);
            focusField();
          }}
        />
      )}
      <div className="oc-search-screen" aria-busy={stale}>
        {screen()}
      </div>
      <div className="oc-search-status" role="status">
        {status()}
      </div>
      <div className="oc-search-foot">
        <Keys hasSections={hits.some(({ sections }) => sections?.length)} />
        {allUrl && (
          <a {...NO_PREFETCH} href={allUrl} onClick={(event) => takeClick(event) && go({ url: allUrl })}>
            {t('theme.SearchBar.seeAll', 'See {count} result|See all {count} results', { count: answer.total })}
          </a>
        )}
      </div>
    </>
  );
}
