import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export function Spinner({ className, ...props }: RootProps<'span'>): ReactElement {
  const t = useTranslate();
  return (
    <span
      className={classNames('oc-spinner', className)}
      role="status"
      aria-label={t('octavo.loading.part', 'Loading')}
      {...props}
    />
  );
}
