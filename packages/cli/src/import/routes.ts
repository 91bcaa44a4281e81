// What needs the routes of the new site: redirects that were computed from them, and the old sitemap.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CliError } from '../errors.ts';
import { findCompiler } from '../service/binary.ts';
import { listOf } from './settings.ts';

/** Asks the compiler for a site's routes, which begin with its base URL. */
export function listRoutes(siteDir: string): string[] {
  const { stdout, stderr, error } = spawnSync(findCompiler(), ['list', siteDir], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (error) throw error;
  if (!stdout.startsWith('{')) throw new CliError(`the new site has errors, so its URLs are not known yet:\n${stderr}`);
  return JSON.parse(stdout).routes;
}

/** Calls the redirects plugin's function for each route, as Docusaurus does: without the base URL. */
export function computeRedirects(create: (path: string) => unknown, routes: string[], baseUrl: string): unknown[] {
  const paths = new Set(routes.map((route) => `/${route.slice(baseUrl.length)}`));
  return [...paths].flatMap((to) => {
    const from = listOf(create(to)).filter((path) => !paths.has(String(path)));
    return from.length > 0 ? [{ from, to }] : [];
  });
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export function readSitemap(file: string): string[] {
  const xml = readFileSync(file, 'utf8');
  const urls = Array.from(xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?(.*?)(?:\]\]>)?\s*<\/loc>/g), ([, url = '']) =>
    url.replace(/&(\w+);/g, (entity, name) => ENTITIES[name] ?? entity),
  );
  if (xml.includes('<sitemapindex'))
    throw new CliError(`${file} is an index of sitemaps; give one of those it lists`, 2);
  if (urls.length === 0) throw new CliError(`${file} has no <loc> elements; give the old site's sitemap.xml`, 2);
  return urls;
}

/** Spells alike the addresses that a static host answers with one file. */
function fileOf(path: string) {
  const bare = path.replace(/(\/index)?\.html$|\/+$/, '');
  try {
    return decodeURIComponent(bare);
  } catch {
    return bare;
  }
}

/** The URLs whose path is not among `paths`. The origin is not compared, since a site may move. */
export function missingUrls(urls: string[], paths: string[]): string[] {
  const served = new Set(paths.map(fileOf));
  return urls.filter((url) => !served.has(fileOf(url.replace(/^\w+:\/\/[^/]*|[?#].*/g, ''))));
}
