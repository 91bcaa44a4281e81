import { Link as LayoutLink, type LinkProps, useSite } from '@octavo/layout';
import type { Site } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { isExternal, useBaseUrlUtils } from './useBaseUrl.ts';

interface Props extends LinkProps {
  to?: string;
  /** False leaves an address that starts with a slash as it is. */
  autoAddBaseUrl?: boolean;
  /** Any link with an `activeClassName` is one. */
  isNavLink?: boolean;
}

/** Marks an address of the site that is not one of its pages. */
const NOT_A_PAGE = 'pathname://';

function applyTrailingSlash(href: string, { baseUrl, trailingSlash }: Site) {
  return href.replace(/^\/[^?#]*/, (path) => {
    if (trailingSlash === undefined || path === baseUrl || /\.[a-z]\w{1,3}$/i.test(path)) return path;
    return path.replace(/\/?$/, trailingSlash ? '/' : '') || '/';
  });
}

export default function Link({ to, href, autoAddBaseUrl = true, isNavLink: _, ...props }: Props): ReactElement {
  const site = useSite();
  const { withBaseUrl } = useBaseUrlUtils();
  const written = to || href;
  if (!written) return <LayoutLink {...props} />;
  const address = written.replace(NOT_A_PAGE, '');
  const final = autoAddBaseUrl && address.startsWith('/') ? withBaseUrl(address) : address;
  if (isExternal(written)) return <LayoutLink target="_blank" rel="noopener noreferrer" {...props} href={final} />;
  return <LayoutLink {...props} href={applyTrailingSlash(final, site)} />;
}
