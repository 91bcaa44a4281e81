import type { ReactElement, RefObject } from 'react';
import { useTranslate } from '../messages.ts';
import { Icon } from './icon.tsx';

export function NoResults({ query }: { query: string }): ReactElement {
  const t = useTranslate();
  return (
    <div className="oc-search-notice">
      <Icon name="search" />
      <p dir="auto">
        {t('theme.SearchModal.noResultsScreen.noResultsText', 'No results for')} "<strong dir="auto">{query}</strong>"
      </p>
      <p dir="auto">{t('octavo.search.noResultsHelp', 'Try other words.')}</p>
    </div>
  );
}

interface FailureProps {
  onRetry: () => void;
  /** Takes the focus, since the button is gone once the retry succeeds. */
  field: RefObject<HTMLInputElement | null>;
}

export function Failure({ onRetry, field }: FailureProps): ReactElement {
  const t = useTranslate();
  function retry() {
    field.current?.focus({ preventScroll: true });
    onRetry();
  }
  return (
    <div className="oc-search-notice" role="alert">
      <Icon name="alert" />
      <p dir="auto">{t('theme.SearchModal.errorScreen.titleText', 'Unable to fetch results')}</p>
      <p dir="auto">
        {t('theme.SearchModal.errorScreen.helpText', 'You might want to check your network connection.')}
      </p>
      <button type="button" onClick={retry}>
        {t('theme.ErrorPageContent.tryAgain', 'Try again')}
      </button>
    </div>
  );
}
