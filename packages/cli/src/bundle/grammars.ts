// Gives the highlighter of `@theme/CodeBlock` the grammars of the languages that the site's code names, and no others.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import type { Compiled } from '../service/protocol.ts';
import { MARKDOWN, openImportGraph, SCRIPT } from './import-graph.ts';
import type { InputLog } from './input-log.ts';
import type { SiteFolder } from './site-folder.ts';
import { usedSwizzles } from './swizzles.ts';

const NAMED = /\blang(?:uage)?["']?\s*[=:]\s*\{?\s*["'`]([\w-]+)["'`]|\blanguage-([\w-]+)/gi;
/** A language that only running the code would tell. */
const COMPUTED = /\blanguage=\{\s*[^"'`\s]|\blanguage-\$\{|<\w*CodeBlock[^>]*\{\s*\.\.\./;
const WORD = /["'`.]([a-z][\w-]+)["'`]/g;
const COMMON = ['bash', 'css', 'diff', 'json', 'jsx', 'markup', 'python', 'tsx', 'yaml'];

function languagesIn(sources: string[]) {
  const all = (pattern: RegExp) =>
    sources.flatMap((source) => Array.from(source.matchAll(pattern), ([, ...names]) => names.join('').toLowerCase()));
  return new Set([
    ...all(NAMED),
    ...(sources.some((source) => COMPUTED.test(source)) ? [...COMMON, ...all(WORD)] : []),
  ]);
}

function hasModule(name: string) {
  try {
    return existsSync(createRequire(import.meta.url).resolve(`refractor/${name}`));
  } catch {
    return false;
  }
}

/** A grammar's aliases share its object, and only its own name has a module. */
async function modulesFor(languages: Set<string>) {
  const { languages: grammars } = (await import('refractor/all')).refractor;
  const wanted = new Set([...languages].filter((name) => Object.hasOwn(grammars, name)).map((name) => grammars[name]));
  return Object.keys(grammars).filter((name) => wanted.has(grammars[name]) && hasModule(name));
}

export function grammars(code: { folder: SiteFolder; compiled: Compiled }, log?: InputLog): Plugin {
  return {
    name: 'octavo:grammars',
    enforce: 'pre',
    resolveId: { filter: { id: /^octavo:grammars$/ }, handler: () => '\0grammars' },
    load: {
      filter: { id: /^\0grammars$/ },
      async handler() {
        const { folder, compiled } = code;
        const { entry = '', pages, modules, clientModules = [] } = compiled.app;
        const inSources = Object.values(compiled.sources).flatMap((source) => source.match(/@site\/[^"]+/g) ?? []);
        const names = [entry, ...clientModules, ...modules.map(({ specifier }) => specifier), ...inSources];
        const entries = [...names, ...[...pages, ...usedSwizzles(folder, log)].map(({ file }) => file)]
          .map((name) => folder.file(name.replace(/^@site\//, '')))
          .filter((file) => SCRIPT.test(file) && existsSync(file));
        const files = [...openImportGraph(folder, log).reach(entries)].filter((file) => !MARKDOWN.test(file));
        for (const file of files) this.addWatchFile(file);
        const sources = [...files.map((file) => readFileSync(file, 'utf8')), ...Object.values(compiled.sources)];
        const wanted = await modulesFor(languagesIn(sources));
        return `${wanted.map((name, index) => `import grammar${index} from 'refractor/${name}';`).join('\n')}
export default [${wanted.map((_, index) => `grammar${index}`)}];`;
      },
    },
  };
}
