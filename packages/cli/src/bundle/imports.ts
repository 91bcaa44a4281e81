import { isAbsolute, join } from 'node:path';
import type { Plugin } from 'vite';
import { ownFile } from '../installation.ts';
import { withoutQuery } from '../paths.ts';
import { checkReach } from './confinement.ts';
import { findScript, type SiteFolder } from './site-folder.ts';

const DOCUSAURUS_MODULE = /^@(docusaurus|theme|theme-original)\/(.+)/;

/** This package's stand-in for a module of Docusaurus. */
export function ownStandIn(specifier: string): string | undefined {
  const [, scope, name] = DOCUSAURUS_MODULE.exec(specifier) ?? [];
  return name ? findScript(join(ownFile('compat'), scope === 'docusaurus' ? scope : 'theme', name)) : undefined;
}

/** A site's own `src/theme` serves only where this package has no stand-in. */
function standInFor(specifier: string, folder: SiteFolder) {
  const [, scope, name] = DOCUSAURUS_MODULE.exec(specifier) ?? [];
  if (!name || name.includes('..')) return undefined;
  return ownStandIn(specifier) ?? (scope === 'theme' ? findScript(folder.file(`src/theme/${name}`)) : undefined);
}

/** Resolves what a site's own code imports, and keeps it to the site's folder, its mounts and packages. */
export function siteImports(folder: SiteFolder): Plugin {
  return {
    name: 'octavo:imports',
    enforce: 'pre',
    async resolveId(specifier, importer, options) {
      const standIn = standInFor(specifier, folder);
      if (standIn) return standIn;
      if (!importer || specifier.startsWith('\0') || /^\/@(?!fs\/)/.test(specifier)) return null;
      const isGenerated = /^\0(octavo:|@manifest\/)/.test(importer);
      if (!isGenerated && !folder.nameOf(withoutQuery(importer))) return null;

      if (specifier.startsWith('.') || isAbsolute(specifier)) {
        const found = await this.resolve(specifier, importer, options);
        if (found) checkReach(folder, withoutQuery(found.id), specifier, importer);
        return found;
      }
      // A page has no folder of its own. Last come this package's dependencies, for a site that has installed nothing.
      const importers = isGenerated ? folder.roots.map(([, dir]) => `${dir}/package.json`).reverse() : [importer];
      for (const from of [...importers, ownFile('main.js')]) {
        const found = await this.resolve(specifier, from, options);
        if (found) return found;
      }
      return null;
    },
  };
}
