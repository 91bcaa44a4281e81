import { Children, type ComponentProps, isValidElement, type ReactElement, type ReactNode } from 'react';
import { classNames } from '../shared/class-names.ts';
import { useTranslate } from '../shared/messages.tsx';
import { slideDetails } from './slide-details.ts';

export interface DetailsProps extends ComponentProps<'details'> {
  /** Text, or a `<summary>` element, which may also be among the children. The default is "Details". */
  summary?: ReactNode;
}

const isSummary = (node: ReactNode) => isValidElement(node) && node.type === 'summary';

export function Details({ summary, className, onClick, children, ...props }: DetailsProps): ReactElement {
  const t = useTranslate();
  const hasSummary = Children.toArray(children).some(isSummary);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a summary turns keys into clicks.
    <details
      className={classNames('oc-details', className)}
      onClick={(event) => {
        onClick?.(event);
        slideDetails(event.nativeEvent);
      }}
      {...props}
    >
      {!hasSummary &&
        (isSummary(summary) ? summary : <summary>{summary ?? t('octavo.details.summary', 'Details')}</summary>)}
      {children}
    </details>
  );
}
