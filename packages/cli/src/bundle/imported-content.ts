// Leads imports of Markdown, and of the list of docs, to the modules that the compiler has made of them.
import type { Plugin } from 'vite';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import type { Compiled } from '../service/protocol.ts';
import { importError } from './import-error.ts';
import type { SiteFolder } from './site-folder.ts';

/** Starts the specifiers of those modules. */
export const IMPORTED = '@manifest/modules/imported/';

/** The ids of those modules, and of the ones here that lead to them. Their content changes under the same id. */
export const CONTENT_ID: RegExp = /^\0(content:|@manifest\/modules\/imported\/)/;

const DOCS = 'octavo:docs';
const quote = JSON.stringify;

export const importedSources = ({ sources }: Compiled): [string, string][] =>
  Object.entries(sources).filter(([specifier]) => specifier.startsWith(IMPORTED));

export function importedContent(code: { folder: SiteFolder; compiled: Compiled }): Plugin {
  return {
    name: 'octavo:imported-content',
    enforce: 'pre',
    resolveId: {
      filter: { id: { include: [/^octavo:docs$/, /\.mdx?$/i], exclude: /^\0|!/ } },
      async handler(specifier, importer, options) {
        if (specifier === DOCS) return '\0content:docs.mjs';
        const found = await this.resolve(specifier, importer, options);
        if (!found || found.external || CONTENT_ID.test(found.id)) return found;
        const name = code.folder.nameOf(found.id);
        // A preview's compiler may not have seen the import yet.
        const isCompiled = code.compiled.sources[`${IMPORTED}${name}.jsx`] || this.environment.mode === 'dev';
        if (name && isCompiled) return `\0content:${name}.mjs`;
        const advice = "Only the site's own code can import Markdown, and only a file of the site, by its whole path";
        throw importError(`${specifier} cannot be imported. ${advice}`, specifier, importer);
      },
    },
    load: {
      filter: { id: /^\0content:/ },
      handler(id) {
        const name = id.slice('\0content:'.length, -'.mjs'.length);
        const module = `${IMPORTED}${name}.jsx`;
        if (!code.compiled.sources[module])
          return name === 'docs' ? 'export default {};' : 'export default () => null;';
        if (name === 'docs') return `export { default } from ${quote(module)};`;
        return `import { markdownComponent } from ${quote(withSlashes(ownFile('compat/markdown.js')))};
import content from ${quote(module)};
export * from ${quote(module)};
export default markdownComponent(content);`;
      },
    },
  };
}
