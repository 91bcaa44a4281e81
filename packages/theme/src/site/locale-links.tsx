import { useLocation, usePage, useSite } from '@octavo/layout';
import { encodeHref, hrefOf, type Locale } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { NavbarItem } from '../navbar/navbar-item.tsx';

/** A link to the shown page in each locale, or else to that locale's home page. `queryString` is added to each. */
export function LocaleLinks({ queryString = '' }: { queryString?: string }): ReactElement[] {
  const site = useSite();
  const page = usePage();
  const { search, hash } = useLocation();

  function hrefIn({ code, url, baseUrl = site.baseUrl }: Locale, isOwn: boolean) {
    const samePage = isOwn ? page.kind !== 'notFound' && hrefOf(page.path) : page.translations?.[code];
    const pairs = new Set(`${samePage ? search : ''}&${queryString}`.match(/[^?&][^&]*/g));
    const query = pairs.size > 0 ? `?${[...pairs].join('&')}` : '';
    const origin = url && url !== site.url ? url : '';
    return origin + encodeHref(samePage || baseUrl) + query + (samePage ? hash : '');
  }

  return site.locales.flatMap((locale) => {
    const { code, label, htmlLang, baseUrl } = locale;
    const active = code === (site.locale ?? code);
    // Where one locale is built alone, the default one has no address.
    if (!active && !baseUrl) return [];
    // A locale on another domain is still this site, so it opens in this tab.
    const attributes = { lang: htmlLang, hrefLang: htmlLang, target: undefined, rel: undefined };
    return <NavbarItem key={code} item={{ label, href: hrefIn(locale, active), active, attributes }} />;
  });
}
