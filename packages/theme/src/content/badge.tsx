import type { ComponentProps, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';

export interface BadgeProps extends ComponentProps<'span'> {
  /** Stands for children. */
  text?: string;
  /** The type of admonition whose colour it takes. The default is the accent. */
  type?: string;
  /** Starlight's name for `type`. */
  variant?: string;
}

export function Badge({ text, variant = 'default', type = variant, className, ...props }: BadgeProps): ReactElement {
  return (
    <span className={classNames('oc-badge', className)} data-type={type} {...props}>
      {props.children ?? text}
    </span>
  );
}
