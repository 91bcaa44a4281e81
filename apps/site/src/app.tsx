// The site's app: layout gives it behaviour, the theme its looks, and search joins the two through a slot.
import { defineApp } from '@octavo/layout';
import { themeComponents, themeSlots } from '@octavo/theme/site';
import '@octavo/theme/base.css';
import '@octavo/theme/styles.css';
import { Example } from './example/example.tsx';
import { SiteSearch } from './search/site-search.tsx';
import { SiteRoot } from './site-root.tsx';
import './api/api.css';
import './site.css';

export default defineApp({
  // The parts of every page. To replace one, name it after the spread.
  slots: { ...themeSlots, Root: SiteRoot, Search: SiteSearch },
  // What Markdown may use without an import. octavo.yaml lists our own under markdown.components.
  components: { ...themeComponents, Example },
  // Routes besides the files of src/pages.
  pages: { '/search': () => import('./search/search-page.tsx') },
});
