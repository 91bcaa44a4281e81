// Which folders of a built site are served at which paths.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATA_DIR, parseSite, type Site } from '@octavo/manifest';
import { folderOf, topUrlOf } from '../built-site.ts';
import { CliError, messageOf } from '../errors.ts';

export interface Mount {
  baseUrl: string;
  /** It is empty, or ends in a slash. */
  folder: string;
}

export interface Mounts {
  /** The first locale. */
  home: Mount;
  all: Mount[];
  /** The locales that were built for another domain. */
  elsewhere: Site[];
}

/** How many folders deep the locales are looked for, where none lies at the top. */
const MAX_DEPTH = 3;

const siteFileIn = (dir: string) => join(dir, DATA_DIR, 'site.json');

/** Gives nothing for a folder that holds no locale. */
export function readSite(dir: string): Site | undefined {
  const file = siteFileIn(dir);
  try {
    return existsSync(file) ? parseSite(readFileSync(file, 'utf8')) : undefined;
  } catch (thrown) {
    throw new CliError(`cannot read ${file}: ${messageOf(thrown)}`);
  }
}

function findLocale(dir: string, folder = '', depth = 0): Site | undefined {
  const site = readSite(join(dir, folder));
  // In a folder above a built site, no locale is where it says that it is.
  if (site) return folderOf(site) === folder ? site : undefined;
  for (const entry of depth < MAX_DEPTH ? readdirSync(join(dir, folder), { withFileTypes: true }) : []) {
    const found = entry.isDirectory() && findLocale(dir, `${folder}${entry.name}/`, depth + 1);
    if (found) return found;
  }
  return undefined;
}

export function readMounts(dir: string): Mounts {
  const atTop = readSite(dir);
  if (atTop && folderOf(atTop)) {
    if (atTop.shared)
      throw new CliError(`${dir} is one locale of a site, and lacks its scripts. Serve the whole build.`, 2);
    // This is the folder of one locale, as it is uploaded to a domain of its own.
    const home = { baseUrl: atTop.baseUrl, folder: '' };
    return { home, all: [home], elsewhere: [] };
  }
  const found = atTop ?? (existsSync(join(dir, '.nojekyll')) ? findLocale(dir) : undefined);
  if (!found) {
    const hint = existsSync(join(dir, 'build', '.nojekyll'))
      ? `Try ${join(dir, 'build')}.`
      : 'Run "octavo build" first.';
    throw new CliError(`${dir} is not a built site. ${hint}`, 2);
  }
  // A locale that was not built has no folder, so the file at the top is another's.
  const sites = found.locales.flatMap(({ code, folder = '' }) => {
    const site = readSite(join(dir, folder));
    return site && (site.locale ?? code) === code ? [site] : [];
  });
  const [first = found] = sites;
  const mountOf = (site: Site) => ({ baseUrl: site.baseUrl, folder: folderOf(site) });
  return {
    home: mountOf(first),
    all: [...sites.filter(({ url }) => url === first.url).map(mountOf), { baseUrl: topUrlOf(first), folder: '' }],
    elsewhere: sites.filter(({ url }) => url !== first.url),
  };
}
