// The imports that webpack understands for Docusaurus, and Vite does not.
import { statSync } from 'node:fs';
import { posix } from 'node:path';
import type { Plugin } from 'vite';
import { realName, withoutQuery } from '../paths.ts';
import { isOfSite } from './confinement.ts';
import { importError } from './import-error.ts';
import type { InputLog } from './input-log.ts';
import { findScript, type SiteFolder } from './site-folder.ts';

/** The query that does the work of each loader. Those with none do what happens anyway. */
const LOADERS: Record<string, string> = {
  'raw-loader': '?raw',
  'url-loader': '?url',
  'file-loader': '?url',
  'css-loader': '',
  'style-loader': '',
  'sass-loader': '',
  'less-loader': '',
  'json-loader': '',
  '@svgr/webpack': '',
};

const isFile = (path: string) => !!realName(path) && statSync(path).isFile();

/** Finds what a path that starts with a slash means: a file in a static folder, or else one in the site. */
export function fileAtRoot(path: string, folder: SiteFolder, log?: InputLog): string | undefined {
  for (const dir of [...folder.staticDirs, '']) {
    const stem = folder.file(posix.join(dir, posix.normalize(path).slice(1)));
    log?.add('candidates', stem);
    const file = [stem, `${stem}.json`].find(isFile) ?? findScript(stem);
    if (file) return file;
  }
  return undefined;
}

function withoutLoaders(specifier: string, importer: string) {
  const loaders = specifier.replace(/^-?!+/, '').split('!');
  const path = loaders.pop() ?? '';
  const queries = loaders.map(withoutQuery).map((name) => {
    if (Object.hasOwn(LOADERS, name)) return LOADERS[name];
    throw importError(`"${name}" is a loader of webpack, which Octavo does not run`, specifier, importer);
  });
  return withoutQuery(path) + (queries.find(Boolean) ?? '');
}

/** Resolves imports with loaders, as in `!!raw-loader!./a.js`, and those from the root, as in `/data/a.json`. */
export function webpackImports(folder: SiteFolder, log?: InputLog): Plugin {
  return {
    name: 'octavo:webpack-imports',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(-?!|[\w@][^:]*!|\/[^@/])/ },
      handler(specifier, importer, options) {
        if (!importer) return null;
        if (!specifier.startsWith('/')) {
          return this.resolve(withoutLoaders(specifier, importer), importer, { ...options, skipSelf: false });
        }
        const path = withoutQuery(specifier);
        if (!isOfSite(folder, importer) || folder.nameOf(path) !== undefined) return null;
        const file = fileAtRoot(path, folder, log);
        return file ? this.resolve(file + specifier.slice(path.length), importer, options) : null;
      },
    },
  };
}
