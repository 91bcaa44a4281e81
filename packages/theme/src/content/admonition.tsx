import type { Translate } from '@octavo/manifest';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classNames } from '../shared/class-names.ts';
import { useTranslate } from '../shared/messages.tsx';

export interface AdmonitionProps extends Omit<ComponentProps<'div'>, 'title'> {
  /** note, tip, info, warning or danger, or one of Docusaurus's aliases for them. */
  type?: string;
  title?: ReactNode;
  /** Replaces the type's own icon. */
  icon?: ReactNode;
}

const ALIASES: Record<string, string> = { caution: 'warning', important: 'info', secondary: 'note', success: 'tip' };

function defaultTitle(type: string, t: Translate) {
  const titles: Record<string, string> = {
    note: t('theme.admonition.note', 'Note'),
    tip: t('theme.admonition.tip', 'Tip'),
    info: t('theme.admonition.info', 'Info'),
    warning: t('theme.admonition.warning', 'Warning'),
    danger: t('theme.admonition.danger', 'Danger'),
    caution: t('theme.admonition.caution', 'Caution'),
    important: t('octavo.admonition.important', 'Important'),
    success: t('octavo.admonition.success', 'Success'),
    secondary: t('octavo.admonition.secondary', 'Secondary'),
  };
  // A code.json from Docusaurus has them in lower case.
  return `${titles[type] ?? type}`.replace(/^./, (first) => first.toUpperCase());
}

export function Admonition({
  type = 'note',
  title,
  icon,
  className,
  children,
  ...props
}: AdmonitionProps): ReactElement {
  const t = useTranslate();
  return (
    <div className={classNames('oc-admonition', className)} data-type={ALIASES[type] ?? type} role="note" {...props}>
      <p className="oc-admonition-title" data-own-icon={icon === undefined ? undefined : ''}>
        {icon && <span aria-hidden>{icon}</span>}
        {title ?? defaultTitle(type, t)}
      </p>
      {children}
    </div>
  );
}
