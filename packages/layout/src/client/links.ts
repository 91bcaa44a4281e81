import { MAY_HAVE_LOCALES, type Site } from '@octavo/manifest';
import type { Navigate } from '../context.ts';
import { decode, matchesPath } from '../paths.ts';

/** Such an address is left to the browser without asking whether it is a page, which it hardly ever is. */
const FILE = /\.(pdf|zip|t?gz|png|jpe?g|gif|svg|webp|avif|mp[34]|webm|xml|txt|md|json|csv)$/i;

/** Another locale may lie below this one's base URL, and needs a document of its own. */
const isInOtherLocale = (path: string, site: Site) =>
  site.locales.some(
    ({ url, baseUrl = '' }) => url === site.url && baseUrl.length > site.baseUrl.length && matchesPath(path, baseUrl),
  );

export function mayBePage(url: Pick<URL, 'origin' | 'pathname'>, site: Site): boolean {
  const path = decode(url.pathname);
  if (MAY_HAVE_LOCALES && isInOtherLocale(path, site)) return false;
  return url.origin === location.origin && matchesPath(path, site.baseUrl) && !FILE.test(url.pathname);
}

/** The link around an element, if following it is for the app and not for the browser. */
export function pageLinkAt(target: EventTarget | null, site: Site): HTMLAnchorElement | undefined {
  const link = target instanceof Element && target.closest('a[href]');
  if (!(link instanceof HTMLAnchorElement) || link.isContentEditable || link.hasAttribute('download')) return;
  return (!link.target || link.target === '_self') && mayBePage(link, site) ? link : undefined;
}

/** Follows the links of the whole document, those in HTML strings too, until `signal` aborts. */
export function delegateClicks(site: Site, navigate: Navigate, signal: AbortSignal): void {
  const onClick = (event: MouseEvent) => {
    const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    const link = !modified && !event.defaultPrevented && pageLinkAt(event.target, site);
    if (!link) return;
    event.preventDefault();
    navigate(link.href, { replace: link.hasAttribute('data-replace') });
  };
  // A click reaches the window last, so any other handler can prevent the navigation.
  addEventListener('click', onClick, { signal });
}
