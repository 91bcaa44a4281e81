import type { ReactElement, ReactNode } from 'react';
import { classNames } from '../shared/class-names.ts';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface ErrorBoxProps extends RootProps<'span'> {
  error: unknown;
  /** A sentence for readers, above the error's own text. */
  summary?: ReactNode;
  onRetry?: () => void;
}

/** The red box that stands in place of a part that failed. */
export function ErrorBox({ error, onRetry, className, summary, ...props }: ErrorBoxProps): ReactElement {
  const t = useTranslate();
  return (
    <span className={classNames('oc-error', className)} role="alert" {...props}>
      {summary && <strong>{summary}</strong>}
      <span dir="auto">{error instanceof Error ? error.message : String(error)}</span>
      {onRetry && (
        <button type="button" className="oc-button" onClick={onRetry}>
          {t('octavo.error.retry', 'Retry')}
        </button>
      )}
    </span>
  );
}
