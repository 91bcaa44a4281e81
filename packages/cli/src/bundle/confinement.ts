// Keeps what a site's code names to the site's folder, its mounts and packages.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { ownFile } from '../installation.ts';
import { nameWithin, realName, withAncestors, withoutQuery, withSlashes } from '../paths.ts';
import { importError } from './import-error.ts';
import type { SiteFolder } from './site-folder.ts';
import { isGenerated } from './specifiers.ts';

const namesIn = (dir: string) => (existsSync(dir) ? readdirSync(dir) : []);

/** Whether a file is in a package that one of `importers` can use, and that a workspace has linked from elsewhere. */
export function isInLinkedPackage(file: string, importers: string[]): boolean {
  const dirs = new Set([...importers, ownFile('main.js')].map(dirname).flatMap(withAncestors));
  return [...dirs].some((dir) => {
    const modules = join(dir, 'node_modules');
    return namesIn(modules)
      .flatMap((name) => (name.startsWith('@') ? namesIn(join(modules, name)).map((of) => `${name}/${of}`) : name))
      .map((name) => realName(join(modules, name)))
      .some((root) => root && nameWithin(root, file));
  });
}

/** Whether a module is the site's own, and not a package's. */
export function isOfSite(folder: SiteFolder, id: string): boolean {
  return isGenerated(id) || !!folder.nameOf(withoutQuery(id));
}

/** The real file of a module, if it lies outside the site's folder, its mounts and node_modules. */
export function outsideFile(folder: SiteFolder, id: string): string | undefined {
  const real = isAbsolute(id) && (realName(withoutQuery(id)) ?? realName(id.replace(/[?#].*/s, '')));
  if (!real) return undefined;
  const file = withSlashes(real);
  const isInside =
    folder.nameOf(file) !== undefined || file.includes('/node_modules/') || nameWithin(ownFile('.'), file);
  return isInside ? undefined : file;
}

export function outsideError(specifier: string, importer: string): Error {
  const advice = 'Name its folder under "mounts" in octavo.yaml';
  return importError(`${specifier} lies outside the site folder. ${advice}`, specifier, importer);
}
