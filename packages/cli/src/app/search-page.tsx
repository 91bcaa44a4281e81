import { useLocation, useNavigate, useSearchTags, useSite } from '@octavo/layout';
import { siteSearch } from '@octavo/search';
import { SearchPage } from '@octavo/search/page';
import type { ReactElement } from 'react';

export default function SiteSearchPage(): ReactElement {
  const site = useSite();
  const tags = useSearchTags();
  const navigate = useNavigate();
  const { search } = useLocation();
  return (
    <main>
      <SearchPage {...siteSearch(site)} tags={tags} navigate={navigate} queryString={search} />
    </main>
  );
}
