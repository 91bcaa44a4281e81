import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classNames } from '../shared/class-names.ts';

export interface AdmonitionProps extends Omit<ComponentProps<'div'>, 'title'> {
  /** note, tip, info, warning or danger, or one of Docusaurus's aliases for them. */
  type?: string;
  title?: ReactNode;
  /** Replaces the type's own icon. */
  icon?: ReactNode;
}

const ALIASES: Record<string, string> = { caution: 'warning', important: 'info', secondary: 'note', success: 'tip' };

export function Admonition({
  type = 'note',
  title,
  icon,
  className,
  children,
  ...props
}: AdmonitionProps): ReactElement {
  return (
    <div className={classNames('oc-admonition', className)} data-type={ALIASES[type] ?? type} role="note" {...props}>
      <p className="oc-admonition-title" data-own-icon={icon === undefined ? undefined : ''}>
        {icon && <span aria-hidden>{icon}</span>}
        {title ?? type.charAt(0).toUpperCase() + type.slice(1)}
      </p>
      {children}
    </div>
  );
}
