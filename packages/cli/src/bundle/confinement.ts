// Keeps what a site's code names to the site's folder, its mounts and packages.
import { dirname, isAbsolute, join } from 'node:path';
import { ownFile } from '../installation.ts';
import { nameWithin, realName, withAncestors, withoutQuery, withSlashes } from '../paths.ts';
import { importError } from './failure.ts';
import type { SiteFolder } from './site-folder.ts';
import { isGenerated, packageOf } from './specifiers.ts';

/** A package of a workspace is linked into node_modules, and lies elsewhere. */
function isInLinkedPackage(file: string, specifier: string, importer: string) {
  const name = packageOf(specifier);
  if (!name) return false;
  const starts = [dirname(importer), ownFile('..')];
  const installed = starts.flatMap(withAncestors).map((dir) => realName(join(dir, 'node_modules', name)));
  return installed.some((dir) => dir && nameWithin(dir, file));
}

/** Whether a module is the site's own, and not a package's. */
export function isOfSite(folder: SiteFolder, id: string): boolean {
  return isGenerated(id) || !!folder.nameOf(withoutQuery(id));
}

/** Throws unless the site may use the file that a specifier has led to. */
export function checkReach(folder: SiteFolder, id: string, specifier: string, importer: string): void {
  const real = isAbsolute(id) && (realName(withoutQuery(id)) ?? realName(id.replace(/[?#].*/s, '')));
  if (!real) return;
  const file = withSlashes(real);
  if (folder.nameOf(file) !== undefined || file.includes('/node_modules/')) return;
  if (nameWithin(ownFile('.'), file) || isInLinkedPackage(file, specifier, importer)) return;
  const advice = 'Name its folder under "mounts" in octavo.yaml';
  throw importError(`${specifier} lies outside the site folder. ${advice}`, specifier, importer);
}
