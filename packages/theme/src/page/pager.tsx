import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { type LabelledLink, Link } from '../shared/link.tsx';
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
  previousCaption = 'Previous',
  nextCaption = 'Next',
  label = 'Docs pages',
  className,
  ...props
}: PagerProps): ReactElement | null {
  if (!previous && !next) return null;
  const renderLink = (link: LabelledLink | undefined, rel: string, caption: string) =>
    link && (
      <Link href={link.href} rel={rel}>
        <small>{caption}</small>
        {link.label}
      </Link>
    );
  return (
    <nav className={classNames('oc-pager', className)} aria-label={label} {...props}>
      {renderLink(previous, 'prev', previousCaption)}
      {renderLink(next, 'next', nextCaption)}
    </nav>
  );
}
