// The components of Docusaurus's theme that a site can wrap. The bundler reads these tables too.

/** Those that wrap a slot, with that slot. Where several wrap one slot, the later ones go around the earlier. */
export const SLOT_WRAPPERS = {
  Layout: 'Root',
  AnnouncementBar: 'AnnouncementBar',
  Navbar: 'Navbar',
  Logo: 'Logo',
  'Navbar/Logo': 'Logo',
  'Navbar/ColorModeToggle': 'ColorModeToggle',
  SearchBar: 'Search',
  'NavbarItem/DefaultNavbarItem': 'NavbarItem',
  'NavbarItem/DropdownNavbarItem': 'NavbarItem',
  'NavbarItem/HtmlNavbarItem': 'NavbarItem',
  'NavbarItem/DocNavbarItem': 'NavbarItem',
  'NavbarItem/DocSidebarNavbarItem': 'NavbarItem',
  'NavbarItem/DocsVersionNavbarItem': 'NavbarItem',
  'NavbarItem/DocsVersionDropdownNavbarItem': 'NavbarItem',
  'NavbarItem/LocaleDropdownNavbarItem': 'NavbarItem',
  'NavbarItem/SearchNavbarItem': 'NavbarItem',
  NavbarItem: 'NavbarItem',
  'Footer/Layout': 'Footer',
  Footer: 'Footer',
  'NotFound/Content': 'NotFound',
  NotFound: 'NotFound',
  TOC: 'TableOfContents',
  'DocItem/TOC/Desktop': 'TableOfContents',
  'DocItem/TOC/Mobile': 'Article',
  DocVersionBadge: 'VersionBadge',
  DocBreadcrumbs: 'Breadcrumbs',
  DocVersionBanner: 'VersionBanner',
  MDXContent: 'ArticleBody',
  'DocItem/Content': 'ArticleContent',
  'DocItem/Footer': 'ArticleFooter',
  DocPaginator: 'Pager',
  'DocItem/Paginator': 'Pager',
  'DocItem/Layout': 'PageText',
  'DocItem/Metadata': 'PageText',
  DocItem: 'PageText',
  'BlogPostItem/Header': 'PostHeader',
  'BlogPostItem/Content': 'ArticleBody',
  'BlogPostItem/Footer': 'ArticleFooter',
  BlogPostItem: 'Article',
  BlogPostPaginator: 'Pager',
  BlogListPaginator: 'Pager',
  BlogPostPage: 'PageText',
  BlogListPage: 'PageText',
  MDXPage: 'PageText',
} as const;

export type SlotWrapper = keyof typeof SLOT_WRAPPERS;

/** Those that wrap the component of their name in page bodies. */
export const COMPONENT_WRAPPERS = ['Admonition', 'CodeBlock', 'Details', 'DocCardList', 'Tabs', 'TabItem'] as const;

/** Those that export a table of components, with what they add to. */
export const REGISTRIES = {
  MDXComponents: 'components',
  'Admonition/Types': 'components.Admonition',
  'NavbarItem/ComponentTypes': 'custom-NAME',
} as const;
