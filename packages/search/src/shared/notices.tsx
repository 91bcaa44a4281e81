import type { ReactElement } from 'react';
import { Icon } from './icon.tsx';

export function NoResults({ query }: { query: string }): ReactElement {
  return (
    <div className="oc-search-notice" dir="ltr">
      <Icon name="search" />
      <p>
        No results for "<strong>{query}</strong>"
      </p>
      <p>Try fewer words, or other ones.</p>
    </div>
  );
}

export function Failure({ onRetry }: { onRetry: () => void }): ReactElement {
  return (
    <div className="oc-search-notice" dir="ltr" role="alert">
      <Icon name="alert" />
      <p>Unable to fetch results</p>
      <p>You might want to check your network connection.</p>
      <button type="button" onClick={onRetry}>
        Try again
      </button>
    </div>
  );
}

export const countOf = (total: number): string => (total === 1 ? '1 result' : `${total} results`);
