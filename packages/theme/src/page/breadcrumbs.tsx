import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { isolate } from '../shared/isolate.tsx';
import { Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface BreadcrumbsProps extends RootProps<'nav'> {
  /** The last item is the current page. */
  items: readonly { label: string; href?: string }[];
  /** Starts the trail with a link to the home page. */
  homeHref?: string;
}

export function Breadcrumbs({ items, homeHref, className, ...props }: BreadcrumbsProps): ReactElement {
  const t = useTranslate();
  return (
    <nav
      className={classNames('oc-breadcrumbs', className)}
      aria-label={t('theme.docs.breadcrumbs.navAriaLabel', 'Breadcrumbs')}
      {...props}
    >
      <ol>
        {homeHref && (
          <li>
            <Link
              href={homeHref}
              className="oc-breadcrumbs-home"
              aria-label={t('theme.docs.breadcrumbs.home', 'Home page')}
            />
          </li>
        )}
        {items.map(({ label, href }, depth) => {
          const last = depth === items.length - 1;
          return (
            <li key={depth} aria-current={last ? 'page' : undefined}>
              {href && !last ? <Link href={href}>{isolate(label)}</Link> : isolate(label)}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
