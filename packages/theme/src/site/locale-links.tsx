import { type Location, type ShownPage, usePerPage, useSite } from '@octavo/layout';
import { encodeHref, hrefOf, type Locale } from '@octavo/manifest';
import type { ReactElement, ReactNode } from 'react';
import { Link, usePlainLinks } from '../shared/link.tsx';

function queryOf(parts: string) {
  const pairs = new Set(parts.match(/[^?&][^&]*/g));
  return pairs.size > 0 ? `?${[...pairs].join('&')}` : '';
}

/** A link to the shown page in each locale, or else to that locale's home page. `queryString` is added to each. */
export function LocaleLinks({ queryString = '' }: { queryString?: string }): ReactNode {
  const site = useSite();
  const perPage = usePerPage();
  const added = queryOf(queryString);

  function hrefIn({ code, url, baseUrl = site.baseUrl }: Locale, isOwn: boolean) {
    const origin = url && url !== site.url ? url : '';
    return (page: ShownPage, { search, hash }: Location) => {
      const samePage = isOwn ? page.kind !== 'notFound' && hrefOf(page.path) : page.translations?.[code];
      const query = search ? queryOf(`${search}&${queryString}`) : added;
      return origin + encodeHref(samePage ? samePage + query + hash : baseUrl + added);
    };
  }

  // Every page has a link for each locale, and a plain one takes less to render.
  const Anchor = usePlainLinks() ? 'a' : Link;
  return site.locales.map((locale): ReactElement | null => {
    const { code, label, htmlLang, baseUrl } = locale;
    const active = code === (site.locale ?? code);
    // Where one locale is built alone, the default one has no address.
    if (!active && !baseUrl) return null;
    return (
      <Anchor
        key={code}
        href={perPage(hrefIn(locale, active))}
        className="oc-navbar-link"
        aria-current={active ? 'page' : undefined}
        lang={htmlLang}
        hrefLang={htmlLang}
        // A locale on another domain is still this site, so it opens in this tab.
        target={undefined}
        rel={undefined}
      >
        {label}
      </Anchor>
    );
  });
}
