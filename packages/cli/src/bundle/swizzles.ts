// Tells which files of src/theme are used. The others are copies of Docusaurus's internals, or lean on those.
import { globSync } from 'tinyglobby';
import { COMPONENT_WRAPPERS, REGISTRIES, SLOT_WRAPPERS } from '../compat/swizzles/names.ts';
import { type ImportGraph, openImportGraph, SCRIPT, type UnsupportedImport } from './import-graph.ts';
import type { InputLog } from './input-log.ts';
import type { SiteFolder } from './site-folder.ts';
import { themeComponentOf } from './stand-ins.ts';

export const THEME_DIR = 'src/theme';

export interface Swizzle {
  /** The component, such as `DocItem/Footer`. */
  name: string;
  /** Its name in the site. */
  file: string;
  /** False if it is set aside. */
  isUsed: boolean;
  /** What it wraps, or what takes its place: a slot, or `components.NAME`. Absent if Octavo has no such part. */
  slot?: string;
  /** The import that alone keeps a wrapper from being used. */
  obstacle?: UnsupportedImport;
}

const SUPPORTED: Record<string, string> = {
  ...SLOT_WRAPPERS,
  ...Object.fromEntries(COMPONENT_WRAPPERS.map((name) => [name, `components.${name}`])),
  ...REGISTRIES,
  Root: 'Root',
};

/** The slot that takes the place of a component, and of those in its folder, if it is not the one that it wraps. */
const SUCCESSORS: Record<string, string> = {
  BlogArchivePage: 'BlogArchivePage',
  BlogLayout: 'Content',
  BlogListPage: 'BlogListPage',
  BlogPostItem: 'PostPreview',
  'BlogPostItem/Header/Author': 'Author',
  'BlogPostItem/Header/Authors': 'Author',
  BlogPostItems: 'BlogListPage',
  BlogPostPage: 'PostPage',
  BlogSidebar: 'RecentPosts',
  BlogTagsListPage: 'BlogTagsPage',
  BlogTagsPostsPage: 'BlogTagPage',
  'Blog/Components/Author': 'Author',
  'Blog/Pages/BlogAuthorsListPage': 'BlogAuthorsPage',
  'Blog/Pages/BlogAuthorsPostsPage': 'BlogAuthorPage',
  ColorModeToggle: 'ColorModeToggle',
  DocCard: 'Card',
  DocCategoryGeneratedIndexPage: 'CategoryPage',
  DocItem: 'DocPage',
  'DocItem/Layout': 'DocPage',
  'DocItem/TOC/Mobile': 'TableOfContents',
  DocPage: 'Content',
  DocRoot: 'Content',
  DocSidebar: 'Sidebar',
  DocSidebarItem: 'SidebarItem',
  DocSidebarItems: 'Sidebar',
  DocTagDocListPage: 'DocTagPage',
  DocTagsListPage: 'DocTagsPage',
  EditMetaRow: 'ArticleFooter',
  EditThisPage: 'ArticleFooter',
  Error: 'Crash',
  ErrorPageContent: 'Crash',
  Heading: 'components.h2',
  LastUpdated: 'ArticleFooter',
  MDXPage: 'MarkdownPage',
  'Navbar/Search': 'Search',
  PaginatorNavLink: 'Pager',
  SkipToContent: 'SkipLink',
  Tag: 'TagList',
  TagsListInline: 'TagList',
  TOCCollapsible: 'TableOfContents',
  TOCItems: 'TableOfContents',
};

/** These take no props, so one that a site has written from nothing works as well as a wrapper. */
const REPLACEABLE = ['Footer', 'SearchBar', 'NotFound', 'NotFound/Content'];
/** What a copy of one of those would import. */
const MARKS_OF_COPY = ['ThemeClassNames', 'useThemeConfig'];

function successorOf(name: string): string | undefined {
  const table = { ...SUPPORTED, ...SUCCESSORS };
  if (Object.hasOwn(table, name)) return table[name];
  return name.includes('/') ? successorOf(name.slice(0, name.lastIndexOf('/'))) : undefined;
}

function examine(name: string, file: string, folder: SiteFolder, graph: ImportGraph): Swizzle {
  const setAside = { name, file, isUsed: false, slot: successorOf(name) };
  if (!Object.hasOwn(SUPPORTED, name)) return setAside;
  const used = { name, file, isUsed: true, slot: SUPPORTED[name] };
  // Pages depend on these two, so what they lack is an error.
  if (name === 'Root' || name === 'MDXComponents') return used;

  const files = [...graph.reach([folder.file(file)])];
  const imports = files.flatMap(graph.importsOf);
  const wraps = imports.some(({ specifier }) => {
    const component = themeComponentOf(specifier);
    return component?.isOriginal && component.name === name;
  });
  const isCopy = imports.some(
    ({ specifier, names }) =>
      specifier.startsWith(`@theme/${name}/`) || names.some((named) => MARKS_OF_COPY.includes(named.name)),
  );
  if (!wraps && name !== 'NavbarItem/ComponentTypes' && (isCopy || !REPLACEABLE.includes(name))) return setAside;
  const [obstacle] = files.flatMap(graph.unsupportedIn);
  return obstacle ? { ...setAside, obstacle } : used;
}

/** Lists the components in a site's `src/theme`, by name. */
export function findSwizzles(folder: SiteFolder, graph: ImportGraph): Swizzle[] {
  const files = new Map<string, string>();
  for (const file of globSync('**', { cwd: folder.file(THEME_DIR), ignore: ['**/node_modules/**'] }).sort()) {
    const name = file.replace(SCRIPT, '').replace(/\/index$/, '');
    if (SCRIPT.test(file) && !files.has(name)) files.set(name, `${THEME_DIR}/${file}`);
  }
  return [...files].map(([name, file]) => examine(name, file, folder, graph));
}

export function usedSwizzles(folder: SiteFolder, log?: InputLog): Swizzle[] {
  log?.add('tree', folder.file(THEME_DIR));
  return findSwizzles(folder, openImportGraph(folder, log)).filter(({ isUsed }) => isUsed);
}
