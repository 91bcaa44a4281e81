import type { ReactElement, RefObject } from 'react';
import { label } from '../labels.ts';
import { Icon } from './icon.tsx';

export function NoResults({ query }: { query: string }): ReactElement {
  return (
    <div className="oc-search-notice">
      <Icon name="search" />
      <p dir="auto">
        {label('theme.SearchModal.noResultsScreen.noResultsText')} "<strong dir="auto">{query}</strong>"
      </p>
      <p dir="auto">{label('octavo.search.noResultsHelp')}</p>
    </div>
  );
}

interface FailureProps {
  onRetry: () => void;
  /** Takes the focus, since the button is gone once the retry succeeds. */
  field: RefObject<HTMLInputElement | null>;
}

export function Failure({ onRetry, field }: FailureProps): ReactElement {
  function retry() {
    field.current?.focus({ preventScroll: true });
    onRetry();
  }
  return (
    <div className="oc-search-notice" role="alert">
      <Icon name="alert" />
      <p dir="auto">{label('theme.SearchModal.errorScreen.titleText')}</p>
      <p dir="auto">{label('theme.SearchModal.errorScreen.helpText')}</p>
      <button type="button" onClick={retry}>
        {label('theme.ErrorPageContent.tryAgain')}
      </button>
    </div>
  );
}
