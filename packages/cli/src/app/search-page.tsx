import { Head, useLocation, useNavigate, usePreferVersion, useSearchTags, useSite } from '@octavo/layout';
import { siteSearch } from '@octavo/search';
import { SearchPage } from '@octavo/search/page';
import type { ReactElement } from 'react';

export default function SiteSearchPage(): ReactElement {
  const site = useSite();
  const tags = useSearchTags();
  const navigate = useNavigate();
  const { search } = useLocation();
  const prefer = usePreferVersion();
  return (
    <main>
      <SearchPage
        {...siteSearch(site)}
        tags={tags}
        navigate={navigate}
        queryString={search}
        Head={Head}
        onVersionChange={prefer}
      />
    </main>
  );
}
