// Keeps what a site's code names to the site's folder, its mounts and packages.
import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { isCSSRequest, type Plugin } from 'vite';
import { ownFile } from '../installation.ts';
import { nameWithin, realName, withoutQuery, withSlashes } from '../paths.ts';
import { importError } from './failure.ts';
import type { SiteFolder } from './site-folder.ts';

/** A comment, which captures nothing, or a string, or a bare `url()`. Any string may name a file, as in `image-set()`. */
const IN_STYLES = /\/\*.*?\*\/|"([^"\n]*)"|'([^'\n]*)'|url\(\s*((?:\\.|[^"')\\])+?)\s*\)/gis;
const IN_SCRIPTS = /\bnew\s+URL\s*\(\s*['"`]([^'"`]+)['"`]\s*,\s*import\.meta\.url/g;

/** Throws unless the site may use the file that a specifier has led to. */
export function checkReach(folder: SiteFolder, file: string, specifier: string, importer: string): void {
  if (!isAbsolute(file) || file.includes('/node_modules/')) return;
  if (folder.nameOf(file) !== undefined || nameWithin(ownFile('.'), file) !== undefined) return;
  const advice = 'Name its folder under "mounts" in octavo.yaml';
  throw importError(`${specifier} lies outside the site folder. ${advice}`, specifier, importer);
}

function fileAt(address: string, importer: string, folder: SiteFolder) {
  const path = decodePercents(address.replace(/[?#].*/s, '').replace(/\\(\W)/g, '$1'));
  const stem = path.startsWith('@site/')
    ? folder.file(path.slice('@site/'.length))
    : resolve(dirname(importer), path.replace(/^(file:\/\/|\/@fs)(?=\/)/, ''));
  const names = [...(path.startsWith('/') ? [folder.file(`static${path}`)] : []), stem, `${stem}.css`];
  const file = names.map(realName).find((name) => name && statSync(name).isFile());
  return file && withSlashes(file);
}

function checkAddresses(folder: SiteFolder, importer: string, text: string, seen: Set<string>) {
  for (const [, ...captures] of text.matchAll(isCSSRequest(importer) ? IN_STYLES : IN_SCRIPTS)) {
    const address = captures.find(Boolean);
    const file = address && fileAt(address, importer, folder);
    if (!file || seen.has(file)) continue;
    seen.add(file);
    checkReach(folder, file, address, importer);
    if (isCSSRequest(file) && folder.nameOf(file)) checkAddresses(folder, file, readFileSync(file, 'utf8'), seen);
  }
}

/** Checks `@import`, `url()` and `new URL()`, which Vite resolves without asking any plugin. */
export function siteAddresses(folder: SiteFolder): Plugin {
  return {
    name: 'octavo:addresses',
    enforce: 'pre',
    transform: {
      filter: { id: { exclude: [/\/node_modules\//, /[?&]raw\b/] } },
      handler(text, id) {
        const file = withoutQuery(id);
        if (folder.nameOf(file)) checkAddresses(folder, file, text, new Set());
      },
    },
  };
}
