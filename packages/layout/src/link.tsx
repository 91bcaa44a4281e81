import { encodeHref } from '@octavo/manifest';
import { type ComponentProps, type ReactElement, useContext } from 'react';
import { LocationContext } from './context.ts';
import { decode, matchesPath } from './paths.ts';

export interface LinkProps extends ComponentProps<'a'> {
  /** Added to `className` while the reader is on the link's path or below it. */
  activeClassName?: string;
  /** Makes the link active only on its own path. */
  exact?: boolean;
  /** Replaces the current entry of the browser's history. */
  replace?: boolean;
  /** False fetches nothing before the click. */
  prefetch?: boolean;
}

/**
 * A link with options. `href` is final, so it includes the base URL. Clicks and prefetching are delegated for the whole
 * document, so a plain `<a>` navigates just as well.
 */
export function Link({ activeClassName, exact, replace, prefetch, className, ...props }: LinkProps): ReactElement {
  const pathname = useContext(LocationContext)?.pathname;
  const path = activeClassName && props.href?.startsWith('/') && decode(props.href.replace(/[?#].*/, ''));
  const active = path && pathname && matchesPath(pathname, path, exact);
  return (
    <a
      aria-current={active ? (matchesPath(pathname, path, true) ? 'page' : 'true') : undefined}
      {...props}
      href={props.href && encodeHref(props.href)}
      className={active ? `${className ?? ''} ${activeClassName}`.trim() : className}
      data-replace={replace ? '' : undefined}
      data-prefetch={prefetch === false ? 'false' : undefined}
    />
  );
}
