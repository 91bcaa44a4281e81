import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import type { RootProps } from '../shared/props.ts';

export function Spinner({ className, ...props }: RootProps<'span'>): ReactElement {
  return <span className={classNames('oc-spinner', className)} role="status" aria-label="Loading" {...props} />;
}
