// What the compiler says of the new site, and how its routes compare with the old sitemap.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CliError } from '../errors.ts';
import { findCompiler } from '../service/binary.ts';

function runCompiler(...args: string[]) {
  const result = spawnSync(findCompiler(), args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (result.error) throw result.error;
  return result;
}

/** Asks the compiler for the routes of a site, or of one of its locales. They begin with its base URL. */
export function listRoutes(siteDir: string, locale?: string): string[] {
  const { stdout, stderr } = runCompiler('list', siteDir, ...(locale ? ['--locale', locale] : []));
  if (!stdout.startsWith('{')) throw new CliError(`the new site has errors, so its URLs are not known yet:\n${stderr}`);
  return JSON.parse(stdout).routes;
}

export interface SiteError {
  code: string;
  message: string;
  hint: string;
}

/** The errors that a build of the site would stop at. */
export function listErrors(siteDir: string): SiteError[] {
  const diagnostics: (SiteError & { level: string })[] = JSON.parse(
    runCompiler('check', siteDir, '--format', 'json').stdout,
  );
  return diagnostics.filter(({ level }) => level === 'error');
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
export function missingUrls(urls: string[], paths: string[]): string[] {
  const served = new Set(paths.map(normalizePath));
  return urls.filter((url) => !served.has(normalizePath(url.replace(/^\w+:\/\/[^/]*|[?#].*/g, ''))));
}
