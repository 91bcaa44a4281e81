import { useSite } from '@octavo/layout';
import { useMemo } from 'react';
import { withBaseUrl } from '../base-url.ts';

interface Options {
  /** Adds the base URL even to an address that starts with it. */
  forcePrependBaseUrl?: boolean;
  /** Adds the site's origin too. */
  absolute?: boolean;
}

export const isExternal = (url: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);

export function useBaseUrlUtils(): { withBaseUrl: (url: string, options?: Options) => string } {
  const site = useSite();
  return useMemo(
    () => ({
      withBaseUrl(url, { forcePrependBaseUrl, absolute } = {}) {
        if (!url || url.startsWith('#') || isExternal(url)) return url;
        return (absolute ? (site.url ?? '') : '') + withBaseUrl(site, url, forcePrependBaseUrl);
      },
    }),
    [site],
  );
}

export default function useBaseUrl(url: string, options?: Options): string {
  return useBaseUrlUtils().withBaseUrl(url, options);
}
