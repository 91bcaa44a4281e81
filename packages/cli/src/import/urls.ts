// The URLs of the old site, and which of them the new one lacks.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { CliError } from '../errors.ts';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** What a bundler or a search plugin writes for itself. Nobody links to it. */
const MACHINERY = [
  '**/assets/{css,js,images,files,fonts,medias,ideal-img}/**',
  '**/*-{index,doc}*.json',
  '**/404.html',
];

export interface OldUrls {
  /** What they were read from, as the report names it. */
  origin: string;
  /** URLs, or paths below the base URL. */
  urls: string[];
}

function readSitemap(file: string): string[] {
  const xml = readFileSync(file, 'utf8');
  const urls = Array.from(xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?(.*?)(?:\]\]>)?\s*<\/loc>/gs), ([, url = '']) =>
    url.replace(/&(\w+);/g, (entity, name) => ENTITIES[name] ?? entity),
  );
  if (xml.includes('<sitemapindex'))
    throw new CliError(`${file} is an index of sitemaps; give one of those it lists`, 2);
  if (urls.length === 0) throw new CliError(`${file} has no <loc> elements; give the old site's sitemap.xml`, 2);
  return urls;
}

export const filesOfBuild = (dir: string): string[] => globSync('**', { cwd: dir, ignore: MACHINERY }).sort();

export function isOldBuild(dir: string): boolean {
  const page = join(dir, '404.html');
  return existsSync(page) && /<meta name="?generator"? content="Docusaurus/.test(readFileSync(page, 'utf8'));
}

/** A built folder knows more than its sitemap: redirects, feeds, other locales and pages that are not indexed. */
export function readOldUrls(given: string | undefined, siteDir: string): OldUrls | undefined {
  const path = given ?? join(siteDir, 'build');
  if (!given && !isOldBuild(path)) return undefined;
  if (!statSync(path).isDirectory()) return { origin: 'the sitemap', urls: readSitemap(path) };
  const urls = filesOfBuild(path).map((name) => name.replace(/(^|\/)index\.html$/, '$1'));
  if (urls.length === 0) throw new CliError(`${path} is empty; give the folder that Docusaurus built`, 2);
  return { origin: 'the old build', urls };
}

/** Gives /a, /a/, /a.html and /a/index.html one spelling, since a static host serves one file for them. */
function normalizePath(path: string) {
  const bare = path.replace(/(\/index)?\.html$|\/+$/, '');
  try {
    return decodeURIComponent(bare);
  } catch {
    return bare;
  }
}

/** The URLs whose path is not among `paths`. The origin is not compared, since a site may move. */
export function missingUrls({ urls }: OldUrls, baseUrl: string, paths: string[]): string[] {
  const served = new Set(paths.map(normalizePath));
  return urls
    .map((url) => (/^(\w+:\/)?\//.test(url) ? url : baseUrl + url))
    .filter((url) => !served.has(normalizePath(url.replace(/^\w+:\/\/[^/]*|[?#].*/g, ''))));
}
