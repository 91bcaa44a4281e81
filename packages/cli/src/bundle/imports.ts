import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Plugin, parseSync } from 'vite';
import { ownFile } from '../installation.ts';
import { isOfSite, outsideError, outsideFile } from './confinement.ts';
import type { InputLog } from './input-log.ts';
import { findScript, type SiteFolder } from './site-folder.ts';
import { isGenerated, isPath, packageOf } from './specifiers.ts';

const DOCUSAURUS_MODULE = /^@(docusaurus|theme|theme-original)\/(.+)/;

/** This package's stand-in for a module of Docusaurus. */
export function ownStandIn(specifier: string): string | undefined {
  const [, scope, name] = DOCUSAURUS_MODULE.exec(specifier) ?? [];
  return name ? findScript(join(ownFile('compat'), scope === 'docusaurus' ? scope : 'theme', name)) : undefined;
}

/** Stand-ins have only some of the exports of the modules that they stand for. */
export function standInLacks(specifier: string, name: string): boolean {
  const file = ownStandIn(specifier);
  if (!file) return false;
  const { staticExports } = parseSync(file, readFileSync(file, 'utf8')).module;
  return !staticExports.some(({ entries }) =>
    entries.some(({ exportName }) => (exportName.name ?? 'default') === name),
  );
}

/** A site's own `src/theme` serves only where this package has no stand-in. */
function standInFor(specifier: string, folder: SiteFolder, log?: InputLog) {
  const [, scope, name] = DOCUSAURUS_MODULE.exec(specifier) ?? [];
  if (!name || name.includes('..')) return undefined;
  const own = ownStandIn(specifier);
  if (own || scope !== 'theme') return own;
  const stem = folder.file(`src/theme/${name}`);
  log?.add('candidates', stem);
  return findScript(stem);
}

/** The files from which an import is tried, in order. */
function startingPoints(specifier: string, importer: string, folder: SiteFolder) {
  if (isPath(specifier)) return [importer];
  // A page has no folder of its own. Last come this package's dependencies, for a site that has installed nothing.
  const own = isGenerated(importer) ? folder.roots.map(([, dir]) => `${dir}/package.json`).reverse() : [importer];
  return [...own, ownFile('main.js')];
}

/** Resolves what a site's own code imports, and keeps it to the site's folder, its mounts and packages. */
export function siteImports(folder: SiteFolder, log?: InputLog): Plugin {
  return {
    name: 'octavo:imports',
    enforce: 'pre',
    async resolveId(specifier, importer, options) {
      const standIn = standInFor(specifier, folder, log);
      if (standIn) return standIn;
      if (!importer || specifier.startsWith('\0') || /^\/@(?!fs\/)/.test(specifier)) return null;
      log?.lookedFor(specifier, importer);
      if (!isOfSite(folder, importer)) return null;

      for (const from of startingPoints(specifier, importer, folder)) {
        log?.lookedFor(specifier, from);
        const found = await this.resolve(specifier, from, options);
        if (!found) continue;
        // What a package's name leads to may lie anywhere, such as in the cache of a preview.
        const namesFile = isPath(specifier) || specifier.includes('/../');
        if (namesFile && outsideFile(folder, found.id)) throw outsideError(specifier, importer);
        return found;
      }
      // The package may be there, and lack the file only until it is built.
      const name = packageOf(specifier);
      if (name) for (const [, dir] of folder.roots) log?.add('packageTree', dir, name);
      return null;
    },
  };
}
