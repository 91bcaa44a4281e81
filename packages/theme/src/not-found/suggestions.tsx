import { useLocation, useNavigate, useSite, useSlots } from '@octavo/layout';
import { encodeHref, fetchData } from '@octavo/manifest';
import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import { type LabelledLink, Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import { candidatesFor, versionAt } from './candidates.ts';
import { nearestPages, segmentsOf } from './nearest.ts';

function SearchForm({ resultsPath, words }: { resultsPath: string; words: string }) {
  const t = useTranslate();
  const navigate = useNavigate();
  const { collections } = useSite();
  const { pathname } = useLocation();
  function search(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const query = new URLSearchParams({ q: String(new FormData(event.currentTarget).get('q')) });
    for (const { id, versions } of collections) {
      const version = versionAt(versions, pathname);
      if (version && !version.isLast) query.set(id === 'default' ? 'version' : `version-${id}`, version.name);
    }
    navigate(`${encodeHref(resultsPath)}?${query}`);
  }
  return (
    <form onSubmit={search}>
      <input
        key={words}
        type="search"
        name="q"
        aria-label={t('octavo.notFound.search', 'Search this site')}
        defaultValue={words}
      />
      <button type="submit" className="oc-button">
        {t('theme.SearchBar.label', 'Search')}
      </button>
    </form>
  );
}

/** The ways on from an address that has no page: search, and the pages whose addresses are most like it. */
export default function Suggestions(): ReactElement {
  const t = useTranslate();
  const site = useSite();
  const { Search } = useSlots();
  const { pathname } = useLocation();
  const [nearest, setNearest] = useState<LabelledLink[]>([]);

  useEffect(() => {
    let current = true;
    setNearest([]);
    candidatesFor(site, pathname, (file) => fetchData(site.baseUrl, file)).then(
      (candidates) => current && setNearest(nearestPages(pathname, candidates, site.baseUrl)),
    );
    return () => {
      current = false;
    };
  }, [site, pathname]);

  const last = segmentsOf(pathname, site.baseUrl).at(-1);
  const words = last && last !== '404' ? last.replace(/[-_]+/g, ' ') : '';
  return (
    <div className="oc-suggestions">
      {site.search?.pagePath ? (
        <SearchForm resultsPath={site.search.pagePath} words={words} />
      ) : (
        site.search && Search && <Search />
      )}
      {nearest.length > 0 && (
        <nav aria-labelledby="oc-nearest">
          <h2 id="oc-nearest">{t('octavo.notFound.nearest', 'Nearest pages')}</h2>
          <ul>
            {nearest.map(({ label, href }) => (
              <li key={href}>
                <Link href={href}>
                  <span>{label}</span> <small>{href}</small>
                </Link>
              </li>
            ))}
          </ul>
        </nav>
      )}
    </div>
  );
}
