// Generated from go/manifest by `turbo run generate`. Do not edit.

/**
 * Page is the data of one route: *DocPage, *CategoryPage, *DocTagsPage, *DocTagPage, *PostPage,
 * *BlogListPage, *BlogArchivePage, *BlogTagsPage, *BlogTagPage, *BlogAuthorsPage, *BlogAuthorPage,
 * *MarkdownPage, *AppPage or *RedirectPage.
 */
export type Page =
  | DocPage
  | CategoryPage
  | DocTagsPage
  | DocTagPage
  | PostPage
  | BlogListPage
  | BlogArchivePage
  | BlogTagsPage
  | BlogTagPage
  | BlogAuthorsPage
  | BlogAuthorPage
  | MarkdownPage
  | AppPage
  | RedirectPage;
/**
 * SidebarItem is a row of a sidebar: *SidebarLink, *SidebarCategory, *SidebarHTML or *SidebarChunk.
 */
export type SidebarItem = SidebarLink | SidebarCategory | SidebarHTML | SidebarChunk;
/**
 * SidebarItems is a list of rows.
 */
export type SidebarItems = SidebarItem[];
/**
 * Node is a part of a page body: *HTML, *Text, *Element or *Component.
 *
 * At the top of a body, every stretch without a component is one HTML node. Below that, an HTML
 * node is always the only child of an Element, so nothing needs a wrapper, and a component's
 * children are elements, text and other components.
 */
export type Node = HTML | Text | Element | Component;
/**
 * Nodes is a list of body nodes.
 */
export type Nodes = Node[];

export interface ManifestFiles {
  site: Site;
  page: Page;
  sidebar: SidebarFile;
  version: VersionFile;
  list: ListFile;
  messages: Messages;
  routes: RouteList;
  app: App;
  apiRequest: APIRequest;
}
/**
 * Site is what every page needs to know of its site. Its size does not depend on the number of pages.
 */
export interface Site {
  formatVersion: 1;
  /**
   * Generator is the name and version of the compiler.
   */
  generator: string;
  title: string;
  tagline?: string;
  titleDelimiter: string;
  /**
   * URL is the origin at which the site is served, without a trailing slash.
   */
  url?: string;
  /**
   * BaseURL starts and ends with a slash.
   */
  baseUrl: string;
  /**
   * TrailingSlash is absent when paths are left as the content gives them.
   */
  trailingSlash?: boolean;
  favicon?: string;
  /**
   * Image is shown where a page with no image of its own is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Locales lists the default locale first.
   */
  locales: Locale[];
  /**
   * Locale is the code of the one that this file describes. A site with one locale leaves it out.
   */
  locale?: string;
  /**
   * Messages is the address of the locale's Messages. It is absent where the interface is in English as it comes.
   */
  messages?: string;
  shared?: SharedFiles;
  collections: Collection[];
  blog?: Blog;
  blogs?: Blog[];
  navbar: Navbar;
  footer: Footer;
  announcementBar?: AnnouncementBar;
  colorMode: ColorMode;
  search?: Search;
  /**
   * HeadTags holds the configured scripts, style sheets and other tags.
   */
  headTags?: HeadTag[];
  /**
   * PreBodyTags holds what plugins put at the start of the body.
   */
  preBodyTags?: HeadTag[];
  /**
   * PostBodyTags holds what plugins put at its end.
   */
  postBodyTags?: HeadTag[];
  contentSecurityPolicy?: ContentSecurityPolicy;
  /**
   * StorageSuffix ends every browser storage key. It is empty or starts with a hyphen.
   */
  storageSuffix?: string;
  customFields?: {
    [k: string]: unknown;
  };
}
/**
 * Locale is a language of a site.
 */
export interface Locale {
  code: string;
  label: string;
  direction: 'ltr' | 'rtl';
  htmlLang: string;
  calendar: string;
  /**
   * Path names the folder in i18n/ that holds its translations.
   */
  path: string;
  /**
   * URL and BaseURL tell where it is served. A site with one locale leaves them out.
   */
  url?: string;
  baseUrl?: string;
  /**
   * Folder is where it lies in the built site. It ends in a slash, and is absent for the top.
   */
  folder?: string;
}
/**
 * SharedFiles tells where the files are served that several locales have in common.
 */
export interface SharedFiles {
  /**
   * BaseURL is that of the locale that serves them.
   */
  baseUrl: string;
  /**
   * Static lists the names at the top of the static folders. It is absent if the locale has copies of its own.
   */
  static?: string[];
  /**
   * WithPages lists those names of Static with which routes of the locale start too.
   */
  withPages?: string[];
}
/**
 * Collection is a folder of docs and its versions.
 */
export interface Collection {
  id: string;
  path: string;
  /**
   * Versions are listed newest first.
   */
  versions: Version[];
}
/**
 * Version is one version of a collection.
 */
export interface Version {
  name: string;
  label: string;
  /**
   * IsLast marks the version that readers get by default.
   */
  isLast: boolean;
  path: string;
  mainDocId: string;
  /**
   * MainPath leads to the main doc. A version with only unlisted docs has none, and gives the base URL.
   */
  mainPath: string;
  banner?: 'unreleased' | 'unmaintained';
  badge?: boolean;
  className?: string;
  /**
   * Sidebars gives the first page of each sidebar, by name.
   */
  sidebars: {
    [k: string]: Link;
  };
  /**
   * File is the address of its VersionFile.
   */
  file: string;
}
/**
 * Link is a labelled address.
 */
export interface Link {
  label: string;
  href: string;
}
/**
 * Blog describes a blog.
 */
export interface Blog {
  /**
   * ID is absent for the blog with the id "default".
   */
  id?: string;
  title: string;
  path: string;
  /**
   * ArchivePath, TagsPath and AuthorsPath are absent where the blog has no such page.
   */
  archivePath?: string;
  tagsPath?: string;
  authorsPath?: string;
  feeds?: Feed[];
}
/**
 * Feed is a feed of the blog's latest posts.
 */
export interface Feed {
  title: string;
  href: string;
  /**
   * MediaType is its content type, such as "application/rss+xml".
   */
  mediaType: string;
}
/**
 * Navbar is the bar at the top of every page.
 */
export interface Navbar {
  title?: string;
  logo?: Logo;
  hideOnScroll?: boolean;
  items: NavbarItem[];
  /**
   * Style is dark or primary for a bar that does not have the page's colours.
   */
  style?: string;
}
/**
 * Logo is an image that may differ in dark mode.
 */
export interface Logo {
  src: string;
  srcDark?: string;
  alt: string;
  href?: string;
  width?: string;
  height?: string;
}
/**
 * NavbarItem is an item of the navbar or of one of its dropdowns.
 */
export interface NavbarItem {
  /**
   * Type is "link", "dropdown", "doc", "docSidebar", "docsVersion", "docsVersionDropdown",
   * "localeDropdown", "search", "html", or "custom-" and a name that the app knows.
   */
  type: string;
  position: 'left' | 'right';
  label?: string;
  href?: string;
  /**
   * HTML is the markup of an html item, or stands in place of a label.
   */
  html?: string;
  className?: string;
  /**
   * ActiveBasePath and ActiveBaseRegex tell on which paths a link is active. Without them, it
   * is active on its own path and below.
   */
  activeBasePath?: string;
  activeBaseRegex?: string;
  /**
   * Items are those of a dropdown. In one of versions or locales they follow those.
   */
  items?: NavbarItem[];
  /**
   * ItemsBefore precede the versions or the locales in a dropdown of those.
   */
  itemsBefore?: NavbarItem[];
  /**
   * Collection is the id of the docs that a doc, sidebar or version item belongs to.
   */
  collection?: string;
  /**
   * Targets tells where a doc or docSidebar item leads in each version that has it.
   */
  targets?: {
    [k: string]: NavbarTarget;
  };
  /**
   * Props holds every other key: attributes such as aria-label and target, or a custom item's props.
   */
  props?: {
    [k: string]: unknown;
  };
}
/**
 * NavbarTarget is where a navbar item leads in one version.
 */
export interface NavbarTarget {
  label: string;
  href: string;
  /**
   * Sidebar is the sidebar on whose pages the item is active.
   */
  sidebar?: string;
}
/**
 * Footer ends every page. A plain row of links is one column without a title.
 */
export interface Footer {
  logo?: Logo;
  columns?: FooterColumn[];
  /**
   * Copyright is HTML.
   */
  copyright?: string;
  /**
   * Style is dark for a footer that is so in both colour modes.
   */
  style?: string;
}
/**
 * FooterColumn is a group of links in the footer.
 */
export interface FooterColumn {
  title?: string;
  items: FooterItem[];
}
/**
 * FooterItem is a link, or the author's own markup.
 */
export interface FooterItem {
  label?: string;
  href?: string;
  html?: string;
  className?: string;
}
/**
 * AnnouncementBar is a notice above the navbar.
 */
export interface AnnouncementBar {
  /**
   * ID names the notice. A reader who closed one sees the bar again when the id changes.
   */
  id: string;
  /**
   * Content is HTML.
   */
  content: string;
  backgroundColor?: string;
  textColor?: string;
  isCloseable: boolean;
}
/**
 * ColorMode tells how light or dark is chosen.
 */
export interface ColorMode {
  defaultMode: 'light' | 'dark';
  disableSwitch?: boolean;
  respectPrefersColorScheme?: boolean;
}
/**
 * Search tells how a site is searched.
 */
export interface Search {
  /**
   * PagePath is the results page, if there is one.
   */
  pagePath?: string;
  algolia?: Algolia;
}
/**
 * Algolia is a hosted DocSearch index.
 */
export interface Algolia {
  appId: string;
  apiKey: string;
  indexName: string;
  contextualSearch: boolean;
  externalUrlRegex?: string;
  searchParameters?: {
    [k: string]: unknown;
  };
  replaceSearchResultPathname?: Replacement;
}
/**
 * Replacement replaces every match of the regular expression From with To.
 */
export interface Replacement {
  from: string;
  to: string;
}
/**
 * HeadTag is an element in the head of every page.
 */
export interface HeadTag {
  tagName: string;
  /**
   * Attributes are spelled as HTML spells them. A boolean attribute has an empty value.
   */
  attributes?: {
    [k: string]: string;
  };
  innerHTML?: string;
}
/**
 * ContentSecurityPolicy tells what a site's policy allows besides its own and its configured scripts.
 */
export interface ContentSecurityPolicy {
  /**
   * ScriptSources are spelled as script-src spells them, keywords in quotes.
   */
  scriptSources?: string[];
}
/**
 * DocPage is a doc.
 */
export interface DocPage {
  kind: 'doc';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  collection: string;
  version: string;
  sidebar?: SidebarRef;
  breadcrumbs?: Breadcrumb[];
  previous?: Link;
  next?: Link;
  /**
   * Alternates gives the path of the same page in other versions, by version name.
   */
  alternates?: {
    [k: string]: string;
  };
  /**
   * AlternatesFile is the address of a ListFile with every version, if Alternates has only the newest and the default one.
   */
  alternatesFile?: string;
  /**
   * Source is the Markdown file, relative to the site folder.
   */
  source: string;
  body: Nodes;
  hero?: Hero;
  features?: Feature[];
  /**
   * HideTitle is set when the body or the hero has an h1, or the author wants none.
   */
  hideTitle?: boolean;
  /**
   * TOC holds the headings of the configured levels. It is absent when the author hides it.
   */
  toc?: Heading[];
  tags?: Link[];
  editUrl?: string;
  lastUpdate?: LastUpdate;
  unlisted?: boolean;
  /**
   * Untranslated is set where the page is shown in the default locale's language, for want of a translation.
   */
  untranslated?: boolean;
  /**
   * MarkdownPath is the address of the page's Markdown copy.
   */
  markdownPath?: string;
  /**
   * FrontMatter holds every key of the front matter, known or not.
   */
  frontMatter?: {
    [k: string]: unknown;
  };
  id: string;
}
/**
 * SidebarRef ties a page to its sidebar.
 */
export interface SidebarRef {
  name: string;
  /**
   * Files lists the root of the sidebar, then the chunks that the page shows at first: those
   * that lead to its own row, and open ones nearby, about 100 rows in all.
   */
  files: string[];
  unlisted?: UnlistedRow;
}
/**
 * UnlistedRow is a row that is added to a sidebar.
 */
export interface UnlistedRow {
  /**
   * At holds the number of rows before each category that leads to the row, and then before the row itself.
   */
  at: number[];
  items: SidebarItems;
}
/**
 * SidebarLink leads to a doc or any other address.
 */
export interface SidebarLink {
  type: 'link';
  label: string;
  href: string;
  icon?: Icon;
  badge?: Badge;
  /**
   * Unlisted rows show only while their page is open.
   */
  unlisted?: boolean;
  className?: string;
  customProps?: {
    [k: string]: unknown;
  };
}
/**
 * Icon is a small picture beside a label.
 */
export interface Icon {
  /**
   * Name is what the author wrote: a name from Lucide, an emoji or the address of an image.
   */
  name: string;
  /**
   * HTML draws it.
   */
  html: string;
}
/**
 * Badge is a word or two beside a label.
 */
export interface Badge {
  text: string;
  /**
   * Type is "default", or the type of admonition whose colour it has.
   */
  type: string;
}
/**
 * SidebarCategory is a group of rows.
 */
export interface SidebarCategory {
  type: 'category';
  label: string;
  /**
   * Href is the category's own page, if it has one.
   */
  href?: string;
  icon?: Icon;
  badge?: Badge;
  items: SidebarItems;
  collapsible: boolean;
  collapsed: boolean;
  className?: string;
  customProps?: {
    [k: string]: unknown;
  };
}
/**
 * SidebarHTML is the author's own markup.
 */
export interface SidebarHTML {
  type: 'html';
  value: string;
  defaultStyle?: boolean;
  className?: string;
  customProps?: {
    [k: string]: unknown;
  };
}
/**
 * SidebarChunk stands for a run of rows that another file holds. That file may hold chunks too.
 */
export interface SidebarChunk {
  type: 'chunk';
  /**
   * File is the address of a SidebarFile.
   */
  file: string;
  /**
   * Count is the number of rows in the run, not counting those inside categories.
   */
  count: number;
  /**
   * Label and Href are those of the first page in the run, so that a reader without
   * JavaScript can go on from here.
   */
  label: string;
  href?: string;
}
/**
 * Breadcrumb is a step from a sidebar's root to a page. The last one is the page itself.
 */
export interface Breadcrumb {
  label: string;
  href?: string;
}
/**
 * HTML is finished markup.
 */
export interface HTML {
  type: 'html';
  html: string;
}
/**
 * Text is plain text.
 */
export interface Text {
  type: 'text';
  text: string;
}
/**
 * Element is an HTML element that holds a component, stands beside one, or is overridden by the site.
 */
export interface Element {
  type: 'element';
  tag: string;
  /**
   * Props are spelled as React spells them: className, and style as an object.
   */
  props?: {
    [k: string]: unknown;
  };
  children?: Nodes;
}
/**
 * Component is a React component.
 */
export interface Component {
  type: 'component';
  /**
   * Name is the name of a built-in or registered component or, with Import, the tag as written.
   */
  name: string;
  import?: Import;
  props?: {
    [k: string]: unknown;
  };
  children?: Nodes;
}
/**
 * Import tells where a component comes from.
 */
export interface Import {
  /**
   * Module is the specifier of one of the app's modules.
   */
  module: string;
  /**
   * Export is "default" or a name, followed by any members: "default.Item".
   */
  export: string;
}
/**
 * Hero is a large title, with what invites the reader in.
 */
export interface Hero {
  /**
   * Title is empty where the page's own serves.
   */
  title?: string;
  tagline?: string;
  image?: HeroImage;
  actions?: HeroAction[];
}
/**
 * HeroImage is the picture of a hero. Its size is in pixels, and absent if it is not known.
 */
export interface HeroImage {
  src: string;
  /**
   * SrcDark takes its place in dark mode.
   */
  srcDark?: string;
  alt?: string;
  width?: number;
  height?: number;
}
/**
 * HeroAction is a button of a hero.
 */
export interface HeroAction {
  label: string;
  href: string;
  icon?: Icon;
  /**
   * Variant is "primary" or "secondary".
   */
  variant: string;
}
/**
 * Feature is a card of a landing page.
 */
export interface Feature {
  title: string;
  description?: string;
  icon?: Icon;
  href?: string;
}
/**
 * Heading is an entry in a table of contents.
 */
export interface Heading {
  id: string;
  /**
   * Value is inline HTML, without links.
   */
  value: string;
  level: number;
}
/**
 * LastUpdate tells of the latest change to a page.
 */
export interface LastUpdate {
  /**
   * Date is in RFC 3339 form, in UTC.
   */
  date?: string;
  author?: string;
}
/**
 * CategoryPage is the generated index of a sidebar category.
 */
export interface CategoryPage {
  kind: 'category';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  collection: string;
  version: string;
  sidebar?: SidebarRef;
  breadcrumbs?: Breadcrumb[];
  previous?: Link;
  next?: Link;
  /**
   * Alternates gives the path of the same page in other versions, by version name.
   */
  alternates?: {
    [k: string]: string;
  };
  /**
   * AlternatesFile is the address of a ListFile with every version, if Alternates has only the newest and the default one.
   */
  alternatesFile?: string;
  cards: Card[];
}
/**
 * Card stands for a doc, link or category in a list.
 */
export interface Card {
  label: string;
  href: string;
  description?: string;
  /**
   * Count is the number of items in a category.
   */
  count?: number;
}
/**
 * DocTagsPage lists the tags of a docs version.
 */
export interface DocTagsPage {
  kind: 'docTags';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  collection: string;
  version: string;
  sidebar?: SidebarRef;
  breadcrumbs?: Breadcrumb[];
  previous?: Link;
  next?: Link;
  /**
   * Alternates gives the path of the same page in other versions, by version name.
   */
  alternates?: {
    [k: string]: string;
  };
  /**
   * AlternatesFile is the address of a ListFile with every version, if Alternates has only the newest and the default one.
   */
  alternatesFile?: string;
  tags: Tag[];
}
/**
 * Tag is a tag and the number of pages that carry it.
 */
export interface Tag {
  label: string;
  href: string;
  description?: string;
  count: number;
}
/**
 * DocTagPage lists the docs that carry a tag.
 */
export interface DocTagPage {
  kind: 'docTag';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  collection: string;
  version: string;
  sidebar?: SidebarRef;
  breadcrumbs?: Breadcrumb[];
  previous?: Link;
  next?: Link;
  /**
   * Alternates gives the path of the same page in other versions, by version name.
   */
  alternates?: {
    [k: string]: string;
  };
  /**
   * AlternatesFile is the address of a ListFile with every version, if Alternates has only the newest and the default one.
   */
  alternatesFile?: string;
  tag: Tag;
  allTagsPath: string;
  cards: Card[];
}
/**
 * PostPage is a blog post.
 */
export interface PostPage {
  kind: 'post';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  /**
   * Blog is the ID of that blog.
   */
  blog?: string;
  /**
   * Date is in RFC 3339 form, in UTC. It is absent when neither the post nor history gives one.
   */
  date?: string;
  authors?: Author[];
  /**
   * ReadingTime is in minutes.
   */
  readingTime?: number;
  /**
   * Source is the Markdown file, relative to the site folder.
   */
  source: string;
  body: Nodes;
  hero?: Hero;
  features?: Feature[];
  /**
   * HideTitle is set when the body or the hero has an h1, or the author wants none.
   */
  hideTitle?: boolean;
  /**
   * TOC holds the headings of the configured levels. It is absent when the author hides it.
   */
  toc?: Heading[];
  tags?: Link[];
  editUrl?: string;
  lastUpdate?: LastUpdate;
  unlisted?: boolean;
  /**
   * Untranslated is set where the page is shown in the default locale's language, for want of a translation.
   */
  untranslated?: boolean;
  /**
   * MarkdownPath is the address of the page's Markdown copy.
   */
  markdownPath?: string;
  /**
   * FrontMatter holds every key of the front matter, known or not.
   */
  frontMatter?: {
    [k: string]: unknown;
  };
  newer?: Link;
  older?: Link;
  recent?: RecentPosts;
}
/**
 * Author is the writer of a post.
 */
export interface Author {
  name?: string;
  title?: string;
  url?: string;
  imageUrl?: string;
  email?: string;
  description?: string;
  /**
   * Socials are labelled with the name of their platform, such as "github".
   */
  socials?: Link[];
  /**
   * Path is the author's page on this site, if there is one.
   */
  path?: string;
  /**
   * Count is the number of their posts. Only author pages and the list of authors give it.
   */
  count?: number;
}
/**
 * RecentPosts is the blog's sidebar.
 */
export interface RecentPosts {
  title: string;
  posts: PostEntry[];
  /**
   * File is the address of a ListFile with all posts, if Posts holds only the newest.
   */
  file?: string;
}
/**
 * PostEntry is a post in the archive or among the recent posts.
 */
export interface PostEntry {
  title: string;
  path: string;
  date?: string;
}
/**
 * BlogListPage is a page of all posts.
 */
export interface BlogListPage {
  kind: 'blogList';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  /**
   * Blog is the ID of that blog.
   */
  blog?: string;
  posts: PostPreview[];
  /**
   * PageNumber counts from 1.
   */
  pageNumber: number;
  pageCount: number;
  newerPath?: string;
  olderPath?: string;
  recent?: RecentPosts;
}
/**
 * PostPreview is a post in a list.
 */
export interface PostPreview {
  title: string;
  path: string;
  /**
   * Date is in RFC 3339 form, in UTC. It is absent when neither the post nor history gives one.
   */
  date?: string;
  authors?: Author[];
  /**
   * ReadingTime is in minutes.
   */
  readingTime?: number;
  tags?: Link[];
  body: Nodes;
  /**
   * Truncated is set when the post goes on after Body.
   */
  truncated?: boolean;
  /**
   * Untranslated is as on the post's own page.
   */
  untranslated?: boolean;
}
/**
 * BlogArchivePage lists every post, newest first.
 */
export interface BlogArchivePage {
  kind: 'blogArchive';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  /**
   * Blog is the ID of that blog.
   */
  blog?: string;
  posts: PostEntry[];
  recent?: RecentPosts;
}
/**
 * BlogTagsPage lists the blog's tags.
 */
export interface BlogTagsPage {
  kind: 'blogTags';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  /**
   * Blog is the ID of that blog.
   */
  blog?: string;
  tags: Tag[];
  recent?: RecentPosts;
}
/**
 * BlogTagPage is a page of the posts that carry a tag.
 */
export interface BlogTagPage {
  kind: 'blogTag';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  /**
   * Blog is the ID of that blog.
   */
  blog?: string;
  posts: PostPreview[];
  /**
   * PageNumber counts from 1.
   */
  pageNumber: number;
  pageCount: number;
  newerPath?: string;
  olderPath?: string;
  recent?: RecentPosts;
  tag: Tag;
}
/**
 * BlogAuthorsPage lists the blog's authors.
 */
export interface BlogAuthorsPage {
  kind: 'blogAuthors';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  /**
   * Blog is the ID of that blog.
   */
  blog?: string;
  authors: Author[];
  recent?: RecentPosts;
}
/**
 * BlogAuthorPage is a page of one author's posts.
 */
export interface BlogAuthorPage {
  kind: 'blogAuthor';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  /**
   * Blog is the ID of that blog.
   */
  blog?: string;
  posts: PostPreview[];
  /**
   * PageNumber counts from 1.
   */
  pageNumber: number;
  pageCount: number;
  newerPath?: string;
  olderPath?: string;
  recent?: RecentPosts;
  author: Author;
}
/**
 * MarkdownPage is a Markdown file in src/pages, or a page that a caller added.
 */
export interface MarkdownPage {
  kind: 'page';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  /**
   * Source is the Markdown file, relative to the site folder.
   */
  source: string;
  body: Nodes;
  hero?: Hero;
  features?: Feature[];
  /**
   * HideTitle is set when the body or the hero has an h1, or the author wants none.
   */
  hideTitle?: boolean;
  /**
   * TOC holds the headings of the configured levels. It is absent when the author hides it.
   */
  toc?: Heading[];
  tags?: Link[];
  editUrl?: string;
  lastUpdate?: LastUpdate;
  unlisted?: boolean;
  /**
   * Untranslated is set where the page is shown in the default locale's language, for want of a translation.
   */
  untranslated?: boolean;
  /**
   * MarkdownPath is the address of the page's Markdown copy.
   */
  markdownPath?: string;
  /**
   * FrontMatter holds every key of the front matter, known or not.
   */
  frontMatter?: {
    [k: string]: unknown;
  };
}
/**
 * AppPage is a route that the app renders by itself: a React page, or the search page.
 */
export interface AppPage {
  kind: 'app';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
}
/**
 * RedirectPage sends its reader elsewhere.
 */
export interface RedirectPage {
  kind: 'redirect';
  path: string;
  /**
   * Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
   */
  title: string;
  /**
   * PlainTitle is shown in place of a Title that would not read well.
   */
  plainTitle?: string;
  /**
   * HeadTitle replaces both in the document's title.
   */
  headTitle?: string;
  description?: string;
  keywords?: string[];
  /**
   * Image is shown where the page is shared.
   */
  image?: string;
  noIndex?: boolean;
  /**
   * Modules lists the modules that must be loaded before the page renders.
   */
  modules?: string[];
  /**
   * Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
   */
  translations?: {
    [k: string]: string;
  };
  to: string;
}
/**
 * SidebarFile is a whole small sidebar, or one chunk of a large one.
 */
export interface SidebarFile {
  items: SidebarItems;
}
/**
 * VersionFile lists the docs of a version. It grows with the site, so no page needs it.
 */
export interface VersionFile {
  /**
   * Docs leaves out unlisted docs, since the file is served.
   */
  docs: DocEntry[];
  /**
   * DraftIDs is part of the format, and is written empty for the same reason.
   */
  draftIds: string[];
}
/**
 * DocEntry is a doc in a VersionFile.
 */
export interface DocEntry {
  id: string;
  path: string;
  sidebar?: string;
}
/**
 * ListFile is the whole of a long list that many pages show. Each of them holds its start, and this file's address.
 */
export interface ListFile {
  posts?: PostEntry[];
  cards?: Card[];
  alternates?: {
    [k: string]: string;
  };
}
/**
 * Messages are the texts of the interface in one language, and those of the site's own code.
 */
export interface Messages {
  /**
   * Locale is the language tag whose plural rules apply.
   */
  locale: string;
  /**
   * Texts are keyed by id. One that is absent is shown as the code has it.
   */
  texts: {
    [k: string]: string;
  };
}
/**
 * RouteList names every route of a site, in order of path. Browsers never load it.
 */
export interface RouteList {
  routes: Route[];
}
/**
 * Route is one address of a site.
 */
export interface Route {
  path: string;
  /**
   * Kind is the kind of its page.
   */
  kind: string;
  /**
   * Key changes whenever the page, its sidebar files or the site file do.
   */
  key: string;
}
/**
 * App is what a bundler needs to know of a site. File names are slash-separated and relative to
 * the site folder.
 */
export interface App {
  /**
   * Entry is the module that composes the app. Without one, the default composition is used.
   */
  entry?: string;
  /**
   * CSS lists the site's own style sheets.
   */
  css: string[];
  /**
   * ClientModules lists the specifiers of the modules that run on every page.
   */
  clientModules?: string[];
  /**
   * Pages lists the React pages in src/pages.
   */
  pages: ReactPage[];
  /**
   * Modules lists every module that a page body imports, and those that hold content which the site's code imports.
   */
  modules: Module[];
  /**
   * Mounts maps a folder name in the site to the folder that stands there.
   */
  mounts?: {
    [k: string]: string;
  };
  /**
   * Static names the static folders, unless the only one is "static".
   */
  static?: string[];
  /**
   * Locales lists the codes of the locales in LocalesDir.
   */
  locales?: string[];
}
/**
 * ReactPage is a route that a React component renders.
 */
export interface ReactPage {
  path: string;
  file: string;
  /**
   * Locale is the code of the locale that has the route. A site with one locale leaves it out.
   */
  locale?: string;
}
/**
 * Module is a JavaScript module that some page needs.
 */
export interface Module {
  /**
   * Specifier is "@site/" and a file name, a package name, or "@manifest/modules/" and a file name.
   */
  specifier: string;
  /**
   * File and Line tell where it is first imported.
   */
  file: string;
  line: number;
}
/**
 * APIRequest is the request prop of the component TryIt: all that it takes to call one operation of an HTTP API.
 */
export interface APIRequest {
  /**
   * API tells the site's APIs apart. The operations of one share credentials.
   */
  api: string;
  method: string;
  /**
   * Path holds a {name} for each path parameter.
   */
  path: string;
  /**
   * Servers is never empty.
   */
  servers: APIServer[];
  /**
   * Security lists alternatives. An empty one needs no credentials.
   */
  security?: APICredential[][];
  parameters?: APIField[];
  /**
   * Bodies has one for each media type.
   */
  bodies?: APIBody[];
}
/**
 * APIServer is where an operation is called.
 */
export interface APIServer {
  /**
   * URL may be relative to the site's origin, and holds a {name} for each variable.
   */
  url: string;
  variables?: APIField[];
}
/**
 * APIField is a parameter, a field of a form, or a variable of a server.
 */
export interface APIField {
  name: string;
  /**
   * In is set for a parameter.
   */
  in?: 'path' | 'query' | 'header' | 'cookie';
  /**
   * Type is absent for a string, a number or a boolean.
   */
  type?: 'array' | 'object' | 'file';
  required?: boolean;
  /**
   * Value is what the samples send, if they do. An array or an object is JSON.
   */
  value?: string;
  enum?: string[];
  /**
   * The value is sent as it is if there is a ContentType, and else serialized as OpenAPI's keys of these names say.
   */
  contentType?: string;
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
}
/**
 * APICredential tells where a secret goes.
 */
export interface APICredential {
  /**
   * Scheme is the name of the security scheme.
   */
  scheme: string;
  in: 'header' | 'query' | 'cookie';
  name: string;
  /**
   * Prefix precedes the secret. After "Basic ", that is a user name and a password.
   */
  prefix?: string;
}
/**
 * APIBody is the body of a request in one media type.
 */
export interface APIBody {
  mediaType: string;
  kind: 'json' | 'text' | 'form' | 'multipart' | 'file';
  /**
   * Examples belong to the kinds json and text, and Fields to form and multipart.
   */
  examples?: APIExample[];
  fields?: APIField[];
}
/**
 * APIExample is a body as it is sent.
 */
export interface APIExample {
  label?: string;
  text: string;
}
/** Each message of the interface, by id. */
export interface EnglishMessages {
  'theme.common.skipToMainContent': "Skip to main content";
  'theme.common.editThisPage': "Edit this page";
  'theme.common.headingLinkTitle': "Link to {heading}";
  'theme.AnnouncementBar.closeButtonAriaLabel': "Close";
  'octavo.announcement.label': "Announcement";
  'octavo.footer.label': "Footer";
  'theme.NavBar.navAriaLabel': "Main";
  'theme.docs.sidebar.toggleSidebarButtonAriaLabel': "Toggle navigation bar";
  'theme.docs.sidebar.closeSidebarButtonAriaLabel': "Close navigation bar";
  'theme.navbar.mobileSidebarSecondaryMenu.backButtonLabel': "Back to main menu";
  'theme.navbar.mobileVersionsDropdown.label': "Versions";
  'theme.navbar.mobileLanguageDropdown.label': "Languages";
  'octavo.navbar.menu': "Navigation menu";
  'octavo.navbar.mainMenu': "Main menu";
  'octavo.navbar.backToSidebar': "Back to the sidebar";
  'octavo.navbar.backToPosts': "Back to the list of posts";
  'octavo.navbar.dropdown': "{label} menu";
  'octavo.navbar.more': "More menu";
  'octavo.colorToggle.label': "Switch between dark and light mode";
  'theme.colorToggle.ariaLabel': "Switch between dark and light mode (currently {mode})";
  'theme.colorToggle.ariaLabel.mode.dark': "dark mode";
  'theme.colorToggle.ariaLabel.mode.light': "light mode";
  'theme.colorToggle.ariaLabel.mode.system': "system mode";
  'octavo.page.copy': "Copy page";
  'octavo.page.viewMarkdown': "View as Markdown";
  'octavo.page.edit': "Edit";
  'octavo.docs.title': "Docs";
  'octavo.docs.nextVersion': "Next";
  'theme.docs.sidebar.navAriaLabel': "Docs sidebar";
  'theme.DocSidebarItem.expandCategoryAriaLabel': "Expand sidebar category '{label}'";
  'theme.DocSidebarItem.collapseCategoryAriaLabel': "Collapse sidebar category '{label}'";
  'theme.docs.breadcrumbs.navAriaLabel': "Breadcrumbs";
  'theme.docs.breadcrumbs.home': "Home page";
  'theme.TOCCollapsible.toggleButtonLabel': "On this page";
  'theme.docs.paginator.navAriaLabel': "Docs pages";
  'theme.docs.paginator.previous': "Previous";
  'theme.docs.paginator.next': "Next";
  'theme.docs.DocCard.categoryDescription.plurals': "{count} item|{count} items";
  'theme.docs.versionBadge.label': "Version: {versionLabel}";
  'theme.docs.versions.unreleasedVersionLabel': "This is unreleased documentation for version {versionLabel}.";
  'theme.docs.versions.unmaintainedVersionLabel': "This is documentation for version {versionLabel}, which is no longer maintained.";
  'theme.docs.versions.latestVersionSuggestionLabel': "See the {latestVersionLink} ({versionLabel}).";
  'theme.docs.versions.latestVersionLinkLabel': "latest version";
  'octavo.docs.notInVersion': "“{title}” is not in version {versionLabel}, so this is the first page of that version.";
  'theme.lastUpdated.lastUpdatedAtBy': "Last updated{atDate}{byUser}";
  'theme.lastUpdated.atDate': " on {date}";
  'theme.lastUpdated.byUser': " by {user}";
  'theme.contentVisibility.unlistedBanner.title': "Unlisted page";
  'theme.contentVisibility.unlistedBanner.message': "Search engines will not index this page, and only those who have its link will find it.";
  'octavo.page.untranslated': "This page has not been translated yet, so it is shown in its original language.";
  'theme.tags.tagsListLabel': "Tags";
  'theme.tags.tagsPageTitle': "Tags";
  'theme.tags.tagsPageLink': "View all tags";
  'theme.docs.tagDocListPageTitle': "{nDocsTagged} with \"{tagName}\"";
  'theme.docs.tagDocListPageTitle.nDocsTagged': "{count} doc tagged|{count} docs tagged";
  'octavo.blog.title': "Blog";
  'octavo.blog.recentPosts': "Recent posts";
  'theme.blog.tagTitle': "{nPosts} tagged with \"{tagName}\"";
  'theme.blog.post.plurals': "{count} post|{count} posts";
  'theme.blog.post.readingTime.plurals': "{readingTime} min read|{readingTime} min read";
  'theme.blog.post.readMore': "Read more";
  'theme.blog.post.readMoreLabel': "Read more about {title}";
  'theme.blog.post.paginator.navAriaLabel': "Blog post navigation";
  'theme.blog.post.paginator.newerPost': "Newer post";
  'theme.blog.post.paginator.olderPost': "Older post";
  'theme.blog.paginator.navAriaLabel': "Blog list page navigation";
  'theme.blog.paginator.newerEntries': "Newer entries";
  'theme.blog.paginator.olderEntries': "Older entries";
  'octavo.blog.pageOf': "Page {number} of {total}";
  'octavo.blog.numberedTitle': "{title}, page {number}";
  'theme.blog.archive.title': "Archive";
  'octavo.blog.undated': "Undated";
  'theme.blog.authorsList.pageTitle': "Authors";
  'theme.blog.authorsList.viewAll': "View all authors";
  'octavo.blog.author': "Author";
  'octavo.blog.website': "Website";
  'octavo.blog.email': "Email";
  'theme.admonition.note': "Note";
  'theme.admonition.tip': "Tip";
  'theme.admonition.info': "Info";
  'theme.admonition.warning': "Warning";
  'theme.admonition.danger': "Danger";
  'theme.admonition.caution': "Caution";
  'octavo.admonition.important': "Important";
  'octavo.admonition.success': "Success";
  'octavo.admonition.secondary': "Secondary";
  'octavo.api.authentication': "Authentication";
  'octavo.api.anonymous': "No credentials";
  'octavo.api.apiKey': "API key";
  'octavo.api.or': "or";
  'octavo.api.scopes': "Scopes";
  'octavo.api.pathParameters': "Path parameters";
  'octavo.api.queryParameters': "Query parameters";
  'octavo.api.headerParameters': "Headers";
  'octavo.api.cookieParameters': "Cookies";
  'octavo.api.requestBody': "Request body";
  'octavo.api.responses': "Responses";
  'octavo.api.callbacks': "Callbacks";
  'octavo.api.related': "Related operations";
  'octavo.api.request': "Request";
  'octavo.api.response': "Response";
  'octavo.api.required': "required";
  'octavo.api.deprecated': "deprecated";
  'octavo.api.readOnly': "read-only";
  'octavo.api.writeOnly': "write-only";
  'octavo.api.webhook': "webhook";
  'octavo.api.default': "Default";
  'octavo.api.allowedValues': "Allowed values";
  'octavo.api.example': "Example";
  'octavo.api.range': "Range";
  'octavo.api.length': "Length";
  'octavo.api.itemCount': "Items";
  'octavo.api.pattern': "Pattern";
  'octavo.api.fields': "Fields";
  'octavo.api.options': "Options";
  'octavo.api.oneOf': "One of";
  'octavo.api.anyOf': "Any of";
  'octavo.api.discriminator': "Discriminator";
  'octavo.api.servers': "Servers";
  'octavo.api.endpoints': "Endpoints";
  'octavo.api.webhooks': "Webhooks";
  'octavo.api.schemas': "Schemas";
  'octavo.api.version': "Version";
  'octavo.api.license': "License";
  'octavo.api.contact': "Contact";
  'octavo.api.terms': "Terms of service";
  'octavo.api.documentation': "See also";
  'octavo.api.tryIt': "Try it";
  'octavo.api.send': "Send";
  'octavo.api.cancel': "Cancel";
  'octavo.api.close': "Close";
  'octavo.api.server': "Server";
  'octavo.api.address': "Address";
  'octavo.api.mediaType': "Media type";
  'octavo.api.username': "Username";
  'octavo.api.password': "Password";
  'octavo.api.credentialsNote': "Credentials are not stored. They are forgotten when you reload or leave this site.";
  'octavo.api.notSent': "Nothing is sent until you press Send.";
  'octavo.api.noAnswer': "The browser got no answer from {server} that it may show.";
  'octavo.api.cors': "Either the server cannot be reached, or it does not allow requests from this site (CORS). For that it must answer, also to OPTIONS, with these headers. The request may have arrived all the same. The code samples are not subject to CORS.";
  'octavo.api.mixedContent': "A page that is served over HTTPS may not call a server over HTTP.";
  'octavo.api.redirected': "The server answered with a redirect. It was not followed, so that the request goes nowhere else.";
  'octavo.api.unsendable': "Browsers do not let a page send {names}. Use a code sample for that.";
  'octavo.api.invalidJson': "This is not valid JSON.";
  'octavo.api.invalidServer': "This is not an http or https address.";
  'octavo.api.download': "Save the response";
  'octavo.details.summary': "Details";
  'octavo.footnote.reference': "Footnote {number}";
  'octavo.footnote.back': "Back to reference {number}";
  'octavo.task.done': "Done";
  'octavo.task.notDone': "Not done";
  'theme.CodeBlock.copyButtonAriaLabel': "Copy code to clipboard";
  'theme.CodeBlock.copied': "Copied";
  'octavo.code.copyFailed': "Could not copy";
  'theme.CodeBlock.wordWrapToggle': "Toggle word wrap";
  'octavo.diagram.label': "Diagram";
  'octavo.diagram.error': "This diagram could not be drawn.";
  'octavo.image.enlarge': "Enlarge image";
  'octavo.image.actualSize': "Actual size";
  'octavo.image.close': "Close";
  'octavo.missing.component': "Missing component {name}";
  'octavo.missing.import': "Missing component {name} from {module}";
  'theme.NotFound.title': "Page Not Found";
  'theme.NotFound.p1': "There is no page at this address.";
  'theme.NotFound.p2': "It may have moved, or the link that led here may be wrong.";
  'octavo.notFound.home': "Go to the home page";
  'octavo.notFound.search': "Search this site";
  'octavo.notFound.nearest': "Nearest pages";
  'octavo.redirect.title': "Redirecting";
  'octavo.redirect.link': "Continue to {address}";
  'octavo.loading.page': "Loading page";
  'octavo.loading.part': "Loading";
  'theme.ErrorPageContent.title': "This page crashed.";
  'theme.ErrorPageContent.tryAgain': "Try again";
  'octavo.error.cause': "Cause:";
  'octavo.error.retry': "Retry";
  'octavo.error.content': "This content could not be loaded. Check your connection.";
  'octavo.error.sidebar': "These pages could not be listed. Check your connection.";
  'octavo.error.file': "Could not load {url}.";
  'octavo.error.missingFile': "There is no {url}.";
  'octavo.error.status': "Could not load {url}: the server answered {status}.";
  'octavo.error.timeout': "Could not load {url}: the server did not answer in time.";
  'octavo.error.scriptTimeout': "Could not load a script: the server did not answer in time.";
  'octavo.error.scripts': "This page's scripts have not loaded, so search and some controls do not work. Its text and links do.";
  'octavo.error.reload': "Reload";
  'octavo.error.baseUrl': "This site did not load properly. The usual cause is a wrong base URL. It was built with baseUrl {built}, so try baseUrl {found} instead.";
  'theme.SearchBar.label': "Search";
  'theme.SearchBar.seeAll': "See {count} result|See all {count} results";
  'theme.SearchModal.placeholder': "Search docs";
  'theme.SearchModal.searchBox.resetButtonTitle': "Clear the query";
  'theme.SearchModal.searchBox.cancelButtonText': "Cancel";
  'theme.SearchModal.startScreen.recentSearchesTitle': "Recent";
  'theme.SearchModal.startScreen.noRecentSearchesText': "No recent searches";
  'theme.SearchModal.startScreen.saveRecentSearchButtonTitle': "Save this search";
  'theme.SearchModal.startScreen.removeRecentSearchButtonTitle': "Remove this search from history";
  'theme.SearchModal.startScreen.favoriteSearchesTitle': "Favorite";
  'theme.SearchModal.startScreen.removeFavoriteSearchButtonTitle': "Remove this search from favorites";
  'theme.SearchModal.errorScreen.titleText': "Unable to fetch results";
  'theme.SearchModal.errorScreen.helpText': "You might want to check your network connection.";
  'theme.SearchModal.noResultsScreen.noResultsText': "No results for";
  'theme.SearchModal.footer.navigateText': "to navigate";
  'theme.SearchModal.footer.selectText': "to select";
  'theme.SearchModal.footer.closeText': "to close";
  'theme.SearchPage.documentsFound.plurals': "{count} result|{count} results";
  'theme.SearchPage.existingResultsTitle': "Search results for \"{query}\"";
  'theme.SearchPage.emptyResultsTitle': "Search the documentation";
  'octavo.search.loadFailure': "Unable to load search. Try again, or reload the page.";
  'octavo.search.noResultsHelp': "Try other words.";
  'octavo.search.results': "Search results";
  'octavo.search.startScreen': "Pages to go to";
  'octavo.search.suggestions': "Start here";
  'octavo.search.groups': "Part of the site";
  'octavo.search.allGroups': "All";
  'octavo.search.defaultGroup': "Documentation";
  'octavo.search.pagesGroup': "Pages";
  'octavo.search.sectionKey': "for sections";
  'octavo.search.version': "Version";
  'octavo.search.versionOf': "Version of {collection}";
}
