import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { Link } from '../shared/link.tsx';
import type { RootProps } from '../shared/props.ts';

export interface BreadcrumbsProps extends RootProps<'nav'> {
  /** The last item is the current page. */
  items: readonly { label: string; href?: string }[];
  /** Starts the trail with a link to the home page. */
  homeHref?: string;
}

export function Breadcrumbs({ items, homeHref, className, ...props }: BreadcrumbsProps): ReactElement {
  return (
    <nav className={classNames('oc-breadcrumbs', className)} aria-label="Breadcrumbs" {...props}>
      <ol>
        {homeHref && (
          <li>
            <Link href={homeHref} className="oc-breadcrumbs-home" aria-label="Home page" />
          </li>
        )}
        {items.map(({ label, href }, depth) => {
          const last = depth === items.length - 1;
          return (
            <li key={depth} aria-current={last ? 'page' : undefined}>
              {href && !last ? <Link href={href}>{label}</Link> : label}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
