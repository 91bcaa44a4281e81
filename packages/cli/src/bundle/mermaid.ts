import type { Plugin } from 'vite';
import { ownFile } from '../installation.ts';
import { isOfSite } from './confinement.ts';
import type { InputLog } from './input-log.ts';
import type { SiteFolder } from './site-folder.ts';

/** Gives the theme the site's own Mermaid, if it has one. Only browsers draw, so the server's bundle goes without. */
export function siteMermaid(folder: SiteFolder, log?: InputLog): Plugin {
  return {
    name: 'octavo:mermaid',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^mermaid$/ },
      async handler(specifier, importer, options) {
        if (!importer || isOfSite(folder, importer) || !/\/mermaid\/draw\.js(\?|$)/.test(importer)) return null;
        if (options.ssr) return { id: specifier, external: true };
        const inSite = folder.file('package.json');
        log?.lookedFor(specifier, inSite);
        return (await this.resolve(specifier, inSite, options)) ?? this.resolve(specifier, ownFile('main.js'), options);
      },
    },
  };
}
