import { type Components, lazySlot, type Slots } from '@octavo/layout';
import { RecentPosts } from '../blog/recent-posts.tsx';
import { Admonition } from '../content/admonition.tsx';
import { PageCard } from '../content/cards.tsx';
import { CodeBlock } from '../content/code-block.tsx';
import { Details } from '../content/details.tsx';
import { Missing } from '../content/missing.tsx';
import { TabItem } from '../content/tabs.tsx';
import { ThemedImage } from '../content/themed-image.tsx';
import { TOCInline } from '../content/toc-inline.tsx';
import { ColorModeToggle } from '../navbar/color-mode-toggle.tsx';
import { Logo } from '../navbar/logo.tsx';
import { ArticleFooter } from '../page/article-footer.tsx';
import { Breadcrumbs } from '../page/breadcrumbs.tsx';
import { PageActions } from '../page/page-actions.tsx';
import { Pager } from '../page/pager.tsx';
import { TableOfContents } from '../page/table-of-contents.tsx';
import { TagList } from '../page/tag-list.tsx';
import { VersionBanner } from '../page/version-banner.tsx';
import { Sidebar } from '../sidebar/sidebar.tsx';
import { SidebarItem } from '../sidebar/sidebar-item.tsx';
import { Spinner } from '../status/spinner.tsx';
import { ArticleBody, MarkdownPage } from './article.tsx';
import { DocCardList, SiteTabs } from './body-components.tsx';
import { DocPage, VersionBadge } from './docs-pages.tsx';
import { Crash, LoadError, ProgressBar, SiteAnnouncementBar, SiteFooter, SkipLink } from './frame-parts.tsx';
import { SiteNavbar } from './navbar.tsx';
import { SiteNavbarItem } from './navbar-item.tsx';
import { NotFound } from './not-found.tsx';
import { Content } from './page-shell.tsx';

export type { SiteTabsProps } from './body-components.tsx';
export type { SiteNavbarItemProps, ThemeSlots } from './slots.ts';
export { themeSlotVariants } from './variants.ts';

const docsLists = () => import('./docs-lists.tsx');
const blog = () => import('./blog-slots.ts');
const landing = () => import('./landing-slots.ts');

/** The theme's part for every slot. Spread it into `defineApp({ slots })`, and replace or wrap what you like. */
export const themeSlots: Slots = {
  modules: {
    landing,
    category: docsLists,
    docTags: docsLists,
    docTag: docsLists,
    post: blog,
    blogList: blog,
    blogArchive: blog,
    blogTags: blog,
    blogTag: blog,
    blogAuthors: blog,
    blogAuthor: blog,
  },

  SkipLink,
  AnnouncementBar: SiteAnnouncementBar,
  Navbar: SiteNavbar,
  Content,
  Footer: SiteFooter,
  ProgressBar,
  Loading: Spinner,
  LoadError,
  Crash,
  NotFound,

  DocPage,
  CategoryPage: /* @__PURE__ */ lazySlot(docsLists, 'CategoryPage'),
  DocTagsPage: /* @__PURE__ */ lazySlot(docsLists, 'DocTagsPage'),
  DocTagPage: /* @__PURE__ */ lazySlot(docsLists, 'DocTagPage'),
  PostPage: /* @__PURE__ */ lazySlot(blog, 'PostPage'),
  BlogListPage: /* @__PURE__ */ lazySlot(blog, 'BlogListPage'),
  BlogArchivePage: /* @__PURE__ */ lazySlot(blog, 'BlogArchivePage'),
  BlogTagsPage: /* @__PURE__ */ lazySlot(blog, 'BlogTagsPage'),
  BlogTagPage: /* @__PURE__ */ lazySlot(blog, 'BlogTagPage'),
  BlogAuthorsPage: /* @__PURE__ */ lazySlot(blog, 'BlogAuthorsPage'),
  BlogAuthorPage: /* @__PURE__ */ lazySlot(blog, 'BlogAuthorPage'),
  MarkdownPage,

  Logo,
  NavbarItem: SiteNavbarItem,
  ColorModeToggle,
  Sidebar,
  SidebarItem,
  Breadcrumbs,
  TableOfContents,
  VersionBanner,
  VersionBadge,
  PageActions,
  Hero: /* @__PURE__ */ lazySlot(landing, 'Hero'),
  Features: /* @__PURE__ */ lazySlot(landing, 'Features'),
  ArticleBody,
  ArticleFooter,
  Pager,
  Card: PageCard,
  TagList,
  PostHeader: /* @__PURE__ */ lazySlot(blog, 'PostHeader'),
  PostPreview: /* @__PURE__ */ lazySlot(blog, 'PostPreview'),
  Author: /* @__PURE__ */ lazySlot(blog, 'Author'),
  RecentPosts,
  Archive: /* @__PURE__ */ lazySlot(blog, 'Archive'),
};

interface ThemeComponents extends Components {
  Admonition: typeof Admonition;
  CodeBlock: typeof CodeBlock;
  Details: typeof Details;
  DocCardList: typeof DocCardList;
  Missing: typeof Missing;
  TabItem: typeof TabItem;
  Tabs: typeof SiteTabs;
  ThemedImage: typeof ThemedImage;
  TOCInline: typeof TOCInline;
}

/** The built-in components of page bodies. Spread it into `defineApp({ components })`. */
export const themeComponents: ThemeComponents = {
  Admonition,
  CodeBlock,
  Details,
  DocCardList,
  Missing,
  TabItem,
  Tabs: SiteTabs,
  ThemedImage,
  TOCInline,
};
