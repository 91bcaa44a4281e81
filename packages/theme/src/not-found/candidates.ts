import { matchesPath } from '@octavo/layout';
import {
  allBlogs,
  type Page,
  pageFile,
  type SidebarFile,
  type SidebarItem,
  type Site,
  type Version,
} from '@octavo/manifest';
import type { LabelledLink } from '../shared/link.tsx';

/** Limits on the requests for one address, however large the site is. */
const MAX_SIDEBARS = 6;
const CHUNK_ROUNDS = 4;
const CHUNKS_PER_ROUND = 6;

type Read = <Data>(file: string) => Promise<Data>;

function sharedLength(a: string, b = '') {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The version whose folder holds the path, or else the latest. */
export function versionAt(versions: Version[], path: string): Version | undefined {
  const around = versions.filter((version) => matchesPath(path, version.path));
  return around.sort((a, b) => b.path.length - a.path.length)[0] ?? versions.find(({ isLast }) => isLast);
}

/**
 * Lists pages that a missing address may have meant. They come from sidebars, the blog's archive and the navbar, none
 * of which names an unlisted page. A file that fails to load only makes the list shorter.
 */
export async function candidatesFor(site: Site, path: string, read: Read): Promise<LabelledLink[]> {
  const found: LabelledLink[] = [];
  const chunks: { file: string; nearness: number }[] = [];
  const tryRead = <Data>(file: string) => read<Data>(file).catch(() => undefined);
  const pageAt = (href: string) => tryRead<Page>(pageFile(site.baseUrl, href));

  function collect(items: SidebarItem[]) {
    items.forEach((item, index) => {
      if (item.type === 'html' || ('unlisted' in item && item.unlisted)) return;
      if (item.type === 'chunk') {
        // A chunk holds the pages from its own first one up to the next row's.
        const ends = [item, items[index + 1]].map((row) => sharedLength(path, row?.type === 'html' ? '' : row?.href));
        chunks.push({ file: item.file, nearness: Math.max(...ends) });
        return;
      }
      if (item.href) found.push({ label: item.label, href: item.href });
      if (item.type === 'category') collect(item.items);
    });
  }

  async function collectFiles(files: string[]) {
    for (const file of await Promise.all(files.map(tryRead<SidebarFile>))) collect(file?.items ?? []);
  }

  // Only a page in a sidebar knows the name of that sidebar's file.
  const starts = site.collections
    .flatMap(({ versions }) => Object.values(versionAt(versions, path)?.sidebars ?? {}))
    .filter(({ href }) => href?.startsWith(site.baseUrl))
    .sort((a, b) => sharedLength(path, b.href) - sharedLength(path, a.href))
    .slice(0, MAX_SIDEBARS);
  const blogs = allBlogs(site);
  const [blog] = blogs.filter((each) => matchesPath(path, each.path)).sort((a, b) => b.path.length - a.path.length);
  const [list, ...pages] = await Promise.all([
    blog && pageAt(blog.archivePath ?? blog.path),
    ...starts.map(({ href }) => pageAt(href)),
  ]);
  await collectFiles([
    ...new Set(pages.flatMap((page) => (page && 'sidebar' in page && page.sidebar?.files[0]) || [])),
  ]);
  for (let round = 0; round < CHUNK_ROUNDS; round++) {
    const nearest = chunks.sort((a, b) => b.nearness - a.nearness).splice(0, CHUNKS_PER_ROUND);
    await collectFiles(nearest.map(({ file }) => file));
  }

  if (list && 'posts' in list) for (const post of list.posts) found.push({ label: post.title, href: post.path });
  for (const { title, path: href } of blogs) found.push({ label: title, href });
  for (const { label, href } of site.navbar.items.flatMap((item) => [item, ...(item.items ?? [])])) {
    if (label && href) found.push({ label, href });
  }
  return found.filter(({ href }) => href.startsWith(site.baseUrl) && !href.startsWith('//'));
}
