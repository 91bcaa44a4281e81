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
import type { SearchProps } from '../options.ts';
import type { Hit } from '../provider.ts';
import { Field } from '../shared/field.tsx';
import { type Destination, NO_PREFETCH, takeClick, visit } from '../shared/links.ts';
import { countOf, Failure, NoResults } from '../shared/notices.tsx';
import { useAnswer } from '../shared/use-answer.ts';
import { resultsQuery } from '../shared/versions.ts';
import { Dialog } from './dialog.tsx';
import { groupHits } from './groups.ts';
import { useHistory } from './history.ts';
import { Results, Start } from './lists.tsx';
import '../shared/base.css';
import './modal.css';

export interface ModalProps extends SearchProps {
  initialQuery: string;
  onClose: () => void;
}

const TYPING_DELAY = 70;
/** Safari ends a composition before the key that ended it arrives, and gives that key this code. */
const IME_KEY_CODE = 229;

export default function Modal(props: ModalProps): ReactElement {
  const { initialQuery, onClose, navigate, resultsPath, storageKey = 'octavo-search' } = props;
  const listId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState(initialQuery);
  const history = useHistory(storageKey);
  const { answer, stale, advance } = useAnswer({ ...props, query, typingDelay: TYPING_DELAY });

  const groups = useMemo(() => groupHits(answer?.hits ?? []), [answer]);
  const hits = answer
    ? groups.flatMap(({ rows }) => rows.map(({ hit }) => hit))
    : [...history.recent, ...history.favorites];
  // A choice holds for one answer. The next starts at its first row again.
  const [choice, setChoice] = useState({ answer, index: 0 });
  const active = choice.answer === answer ? Math.min(choice.index, hits.length - 1) : 0;
  const rowId = (index: number) => `${listId}-${index}`;

  function close() {
    // The page cannot take the focus back while the dialog is open.
    dialog.current?.close();
    onClose();
  }

  function go(destination: Destination) {
    close();
    visit(destination, navigate);
  }

  function openActive(newTab = false) {
    const hit = hits[active];
    if (!hit) return;
    history.remember(hit);
    if (newTab) window.open(hit.url, '_blank', 'noopener');
    else go(hit);
  }

  // Enter may come before the answer. It then opens that answer's first hit, not the one still on show.
  const [entered, setEntered] = useState(false);
  useEffect(() => {
    if (!entered || stale) return;
    setEntered(false);
    openActive();
  });

  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.setSelectionRange(initialQuery.length, initialQuery.length);
  }, [initialQuery]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      if (stale) setEntered(true);
      else openActive(event.ctrlKey || event.metaKey);
    } else if ((event.key === 'ArrowDown' || event.key === 'ArrowUp') && hits.length) {
      event.preventDefault();
      const index = (active + (event.key === 'ArrowDown' ? 1 : hits.length - 1)) % hits.length;
      setChoice({ answer, index });
      document.getElementById(rowId(index))?.scrollIntoView({ block: 'nearest' });
    }
  }

  const list = {
    id: listId,
    rowProps(hit: Hit) {
      const index = hits.indexOf(hit);
      return {
        id: rowId(index),
        'aria-selected': index === active,
        onMouseMove: () => index !== active && setChoice({ answer, index }),
      };
    },
    linkProps: (hit: Hit) => ({
      ...NO_PREFETCH,
      href: hit.url,
      onClick(event: MouseEvent) {
        history.remember(hit);
        if (takeClick(event)) go(hit);
      },
    }),
  };

  function screen() {
    if (answer?.failed) return <Failure onRetry={advance} />;
    if (answer && !hits.length) return <NoResults query={answer.query} />;
    // The key makes each answer's list start at the top.
    if (answer) return <Results key={answer.query} {...list} groups={groups} />;
    if (hits.length) return <Start {...list} history={history} onEdit={() => input.current?.focus()} />;
    return <p className="oc-search-notice">No recent searches</p>;
  }

  const allUrl = answer && hits.length > 0 && resultsPath && resultsPath + resultsQuery(answer.query, props);
  return (
    <Dialog ref={dialog} onDismiss={close}>
      <div className="oc-search-head">
        <Field
          ref={input}
          busy={stale}
          query={query}
          onQueryChange={(next) => {
            setQuery(next);
            setEntered(false);
          }}
          onKeyDown={onKeyDown}
          role="combobox"
          enterKeyHint="go"
          aria-autocomplete="list"
          aria-haspopup={answer ? 'listbox' : 'grid'}
          aria-expanded={hits.length > 0}
          aria-controls={hits.length ? listId : undefined}
          aria-activedescendant={hits.length ? rowId(active) : undefined}
        />
        <button type="button" className="oc-search-cancel" onClick={close}>
          Cancel
        </button>
      </div>
      <div className="oc-search-screen" aria-busy={stale}>
        {screen()}
      </div>
      <div className="oc-search-status" role="status">
        {answer && !answer.failed && !stale && countOf(answer.total)}
      </div>
      <div className="oc-search-foot">
        <span className="oc-search-keys" dir="ltr" aria-hidden="true">
          <kbd>↑</kbd>
          <kbd>↓</kbd> to navigate <kbd>↵</kbd> to select <kbd>esc</kbd> to close
        </span>
        {allUrl && (
          <a {...NO_PREFETCH} href={allUrl} onClick={(event) => takeClick(event) && go({ url: allUrl })}>
            See all {answer.total} results
          </a>
        )}
      </div>
    </Dialog>
  );
}
