// The app of a site that names none. To change a part, spread this one into your own: `import app from '@octavo/cli/app'`.
import { type App, defineApp, useNavigate, useSearchTags, useSite } from '@octavo/layout';
import { Search, siteSearch } from '@octavo/search';
import { themeComponents, themeSlots } from '@octavo/theme/site';
import '@octavo/theme/base.css';
import '@octavo/theme/styles.css';

function SiteSearch() {
  const site = useSite();
  const tags = useSearchTags();
  const navigate = useNavigate();
  return site.search ? <Search {...siteSearch(site)} tags={tags} navigate={navigate} /> : null;
}

const app: App = defineApp({
  slots: { ...themeSlots, Search: SiteSearch },
  components: themeComponents,
  pages: { '/search': () => import('./search-page.tsx') },
});

export default app;
