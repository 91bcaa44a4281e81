import type { Navigate } from '../context.ts';
import { decode, matchesPath } from '../paths.ts';

/** Such an address is left to the browser without asking whether it is a page, which it hardly ever is. */
const FILE = /\.(pdf|zip|t?gz|png|jpe?g|gif|svg|webp|avif|mp[34]|webm|xml|txt|md|json|csv)$/i;

export function mayBePage(url: Pick<URL, 'origin' | 'pathname'>, baseUrl: string): boolean {
  return url.origin === location.origin && matchesPath(decode(url.pathname), baseUrl) && !FILE.test(url.pathname);
}

/** The link around an element, if following it is for the app and not for the browser. */
export function pageLinkAt(target: EventTarget | null, baseUrl: string): HTMLAnchorElement | undefined {
  const link = target instanceof Element && target.closest('a[href]');
  if (!(link instanceof HTMLAnchorElement) || link.isContentEditable || link.hasAttribute('download')) return;
  return (!link.target || link.target === '_self') && mayBePage(link, baseUrl) ? link : undefined;
}

/** Follows the links of the whole document, those in HTML strings too, until `signal` aborts. */
export function delegateClicks(baseUrl: string, navigate: Navigate, signal: AbortSignal): void {
  const onClick = (event: MouseEvent) => {
    const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    const link = !modified && !event.defaultPrevented && pageLinkAt(event.target, baseUrl);
    if (!link) return;
    event.preventDefault();
    navigate(link.href, { replace: link.hasAttribute('data-replace') });
  };
  // A click reaches the window last, so any other handler can prevent the navigation.
  addEventListener('click', onClick, { signal });
}
