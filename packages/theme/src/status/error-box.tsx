import type { ReactElement } from 'react';

export interface ErrorBoxProps {
  error: unknown;
  onRetry?: () => void;
}

/** The red box that stands in place of a part that failed. */
export function ErrorBox({ error, onRetry }: ErrorBoxProps): ReactElement {
  return (
    <span className="oc-error" role="alert">
      <span>{error instanceof Error ? error.message : String(error)}</span>
      {onRetry && (
        <button type="button" className="oc-button" onClick={onRetry}>
          Retry
        </button>
      )}
    </span>
  );
}
