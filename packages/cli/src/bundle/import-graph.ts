// Follows the imports of a site's own code without bundling it.
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { realName, withoutQuery, withSlashes } from '../paths.ts';
import { withoutSamples } from './code-samples.ts';
import { CONFIG_MODULE } from './config-module.ts';
import type { InputLog } from './input-log.ts';
import { importsOf, type ScriptImport } from './script-imports.ts';
import { findScript, type SiteFolder } from './site-folder.ts';
import { isOfDocusaurus, ownStandIn, standInLacks, themeComponentOf } from './stand-ins.ts';

/** An import that only Docusaurus can answer. */
export interface UnsupportedImport {
  specifier: string;
  /** The export that is missing, if the module is there. */
  member?: string;
  /** Its name in the site. */
  file: string;
  line: number;
}

export const SCRIPT: RegExp = /(?<!\.d)\.[cm]?[jt]sx?$/;
export const MARKDOWN: RegExp = /\.mdx?$/i;

const STATEMENT = /^import\s(?:[\w\s,{}*$]+\sfrom\s*)?(['"])[^'"\n]+\1/gm;
const blank = (text: string) => text.replace(/[^\n]+/g, '');

/** The imports of a Markdown file, each at its line. */
function statementsOf(markdown: string) {
  if (!/^import\s/m.test(markdown)) return '';
  const text = withoutSamples(markdown).replace(/<!--[\s\S]*?-->/g, blank);
  let [script, end] = ['', 0];
  for (const { 0: statement, index } of text.matchAll(STATEMENT)) {
    script += blank(text.slice(end, index)) + statement;
    end = index + statement.length;
  }
  return script;
}

export interface ImportGraph {
  importsOf(file: string): ScriptImport[];
  /** The given files, and all the scripts and Markdown of the site that they lead to. */
  reach(files: string[]): Set<string>;
  unsupportedIn(file: string): UnsupportedImport[];
}

/** Files go by their absolute names. */
export function openImportGraph(folder: SiteFolder, log?: InputLog): ImportGraph {
  const parsed = new Map<string, ScriptImport[]>();
  function imports(file: string) {
    if (!parsed.has(file)) {
      log?.add('content', file);
      const text = readFileSync(file, 'utf8');
      parsed.set(file, importsOf(MARKDOWN.test(file) ? statementsOf(text) : text, file));
    }
    return parsed.get(file) ?? [];
  }

  function pathOf(specifier: string, importer: string) {
    if (specifier.startsWith('.')) return withSlashes(resolve(dirname(importer), specifier));
    if (specifier.startsWith('@site/')) return folder.file(specifier.slice('@site/'.length));
    const component = themeComponentOf(specifier);
    const isSitesOwn = component && !component.isOriginal && !ownStandIn(specifier);
    return isSitesOwn ? folder.file(`src/theme/${component.name}`) : undefined;
  }

  function fileOf(specifier: string, importer: string) {
    const path = specifier === withoutQuery(specifier) ? pathOf(specifier, importer) : undefined;
    if (!path || !folder.nameOf(path)) return undefined;
    log?.add('candidates', path);
    if (!realName(path) || !statSync(path).isFile()) return findScript(path.replace(/\.jsx?$/, ''));
    return SCRIPT.test(path) || MARKDOWN.test(path) ? path : undefined;
  }

  return {
    importsOf: imports,
    reach(files) {
      const reached = new Set(files);
      for (const file of reached) {
        for (const { specifier } of imports(file)) reached.add(fileOf(specifier, file) ?? file);
      }
      return reached;
    },
    unsupportedIn: (path) =>
      imports(path).flatMap(({ specifier, line, names }): UnsupportedImport[] => {
        if (!isOfDocusaurus(specifier) || specifier === CONFIG_MODULE || fileOf(specifier, path)) return [];
        const file = folder.nameOf(path) ?? path;
        if (!ownStandIn(specifier)) return [{ specifier, file, line }];
        const lacking = names.filter(({ name }) => standInLacks(specifier, name));
        return lacking.map(({ name, line }) => ({ specifier, member: name, file, line }));
      }),
  };
}
