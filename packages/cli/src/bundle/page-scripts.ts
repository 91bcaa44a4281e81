// Keeps the script of one page out of every other page's files. No chunk names it: its name follows from a hash of its
// own code, which the page holds, and from a key for all the code that is no page's, which every script's name ends in.
import type { Plugin, Rolldown } from 'vite';
import { pageScriptFile, pageScriptId } from '../app/page-script-names.ts';
import { BUNDLE_DIR } from '../built-site.ts';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import type { Compiled } from '../service/protocol.ts';
import { type Output, stylesOf } from './assets.ts';
import { BODY_MODULES } from './generated.ts';
import { digest } from './inputs.ts';
import type { SiteFolder } from './site-folder.ts';

/** These stand for what is known only once the bundle is made. */
const KEY = 'key7c41d7e';
const STYLES = 'OCTAVO_PAGE_STYLES';

const TABLE = '\0page-scripts';
const TABLE_FILE = `${BUNDLE_DIR}/unused.js`;
const ENTRY = '\0page-script:';

const quote = JSON.stringify;

/** In the order of their files, which an edit does not change. */
export const pageScriptsOf = ({ app }: Compiled): string[] =>
  app.modules
    .filter(({ specifier }) => pageScriptId(specifier))
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file))
    .map(({ specifier }) => specifier);

function fileNameOf({ facadeModuleId: id }: Rolldown.PreRenderedChunk) {
  if (id === TABLE) return TABLE_FILE;
  const script = id?.startsWith(ENTRY) && pageScriptId(id.slice(ENTRY.length));
  return `${BUNDLE_DIR}/${script ? pageScriptFile(script, KEY) : `[name]-[hash]-${KEY}.js`}`;
}

/** For the browser's bundle. The table of `BODY_MODULES` must leave these scripts out. */
export function pageScriptChunks(specifiers: string[]): Plugin {
  const helper = quote(withSlashes(ownFile('app/page-scripts.js')));
  return {
    name: 'octavo:page-scripts',
    enforce: 'pre',
    outputOptions: (options) => ({ ...options, entryFileNames: fileNameOf, chunkFileNames: fileNameOf }),
    resolveId: { filter: { id: /^\0page-script/ }, handler: (id) => id },
    load: {
      filter: { id: /^\0page-script/ },
      handler: (id) =>
        id === TABLE
          ? `export default [${specifiers.map((specifier) => `() => import(${quote(ENTRY + specifier)})`)}];`
          : `export * from ${quote(id.slice(ENTRY.length))};\nexport const $styles = ${STYLES};`,
    },
    transform: {
      filter: { id: /^\0octavo:body-modules$/ },
      handler: (table) => `import { withPageScripts } from ${helper};
${table.replace('export const loaders', 'const others')}
export const loaders = withPageScripts(others, ${quote(KEY)}, () => import(${quote(TABLE)}));`,
    },
  };
}

const isOfPage = (id: string) => id.startsWith(ENTRY) || !!pageScriptId(id);

/** Collects signs of all that a bundle holds besides the pages' scripts and the lists of them. */
export function sharedCodeCollector(signs: string[], folder: SiteFolder): Plugin {
  // The output must not depend on where the site or this package lies.
  const places = [...folder.roots.map(([, dir]) => dir), withSlashes(ownFile('.'))].sort((a, b) => b.length - a.length);
  const portable = (code: string) => places.reduce((text, place) => text.replaceAll(place, ''), code);
  return {
    name: 'octavo:shared-code',
    generateBundle: {
      order: 'post',
      handler(_, files) {
        const isServer = this.environment.config.consumer === 'server';
        const codeOf = (id: string) => digest(portable(this.getModuleInfo(id)?.code ?? ''));
        for (const file of Object.values(files)) {
          if (file.type === 'asset') {
            signs.push(digest(file.source));
          } else if (isServer || file.moduleIds.some(isOfPage)) {
            const others = file.moduleIds.filter((id) => !isOfPage(id) && id !== BODY_MODULES);
            if (others.length > 0) signs.push(others.map(codeOf).join());
          } else {
            signs.push(file.fileName);
          }
        }
      },
    },
  };
}

export const keyOf = (signs: string[]): string => digest(signs.toSorted().join('\n')).slice(0, 8);

/** Puts the key and each page's style sheets in their places. */
export function finishPageScripts(client: Output, key: string, baseUrl: string): Output {
  const keyed = (text: string) => text.replaceAll(KEY, key);
  const stylesByFile = stylesOf(client, baseUrl);
  const files: Output['files'] = new Map();
  for (const [name, content] of client.files) {
    if (name === TABLE_FILE) continue;
    const finish = (code: string) => keyed(code).replace(STYLES, () => quote(stylesByFile(name)));
    files.set(keyed(name), typeof content === 'string' && name.includes(KEY) ? finish(content) : content);
  }
  const chunks = client.chunks.map((chunk) => ({
    ...chunk,
    fileName: keyed(chunk.fileName),
    imports: chunk.imports.map(keyed),
  }));
  return { chunks, files };
}
