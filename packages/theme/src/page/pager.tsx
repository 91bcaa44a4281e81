import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { isolate } from '../shared/isolate.tsx';
import { type LabelledLink, Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface PagerProps extends RootProps<'nav'> {
  previous?: LabelledLink;
  next?: LabelledLink;
  /** The small words above each link. */
  previousCaption?: string;
  nextCaption?: string;
  /** Names the pager for screen readers. */
  label?: string;
}

export function Pager({
  previous,
  next,
  previousCaption,
  nextCaption,
  label,
  className,
  ...props
}: PagerProps): ReactElement | null {
  const t = useTranslate();
  if (!previous && !next) return null;
  const renderLink = (link: LabelledLink | undefined, rel: string, caption: string) =>
    link && (
      <Link href={link.href} rel={rel}>
        <small>{caption}</small>
        {isolate(link.label)}
      </Link>
    );
  return (
    <nav
      className={classNames('oc-pager', className)}
      aria-label={label ?? t('theme.docs.paginator.navAriaLabel', 'Docs pages')}
      {...props}
    >
      {renderLink(previous, 'prev', previousCaption ?? t('theme.docs.paginator.previous', 'Previous'))}
      {renderLink(next, 'next', nextCaption ?? t('theme.docs.paginator.next', 'Next'))}
    </nav>
  );
}
