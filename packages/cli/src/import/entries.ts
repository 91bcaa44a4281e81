// Reads the entries of a list of plugins, and words them for octavo.yaml.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { isPath, packageOf } from '../bundle/specifiers.ts';
import { realName, withSlashes } from '../paths.ts';
import { filesOfPlugin, resolveEntry } from '../plugins/entry.ts';
import type { ConfigSource } from './config-source.ts';
import { readsBehind } from './environment.ts';
import { isAbsent } from './evaluate.ts';
import { accessorOf, dedented, preambleOf, specifierOf } from './extract.ts';
import { isData, isPlain, listOf, type Origin } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';
import { stubSource } from './stub.ts';

export interface Entry {
  /** As the configuration has it: a name, a path or a function, alone or with options. */
  value: unknown;
  plugin: unknown;
  options: unknown;
  /** The package or file whose default export the plugin is. Absent for any other function. */
  module?: string;
  /** What the report calls it. */
  name: string;
  place?: string;
}

/** An entry as octavo.yaml has it. */
export type WrittenEntry = string | [module: string, options: unknown];

export type Kind = 'plugin' | 'theme' | 'preset';

/** The name under which a package exports one of its files, which may differ from the file's own. */
function exportedName(root: string, name: string, file: string) {
  const manifest = join(root, 'package.json');
  const { exports } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : { exports: undefined };
  const targetsOf = (value: unknown): string[] =>
    typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(targetsOf);
  for (const [key, value] of Object.entries(isData(exports) ? exports : {})) {
    for (const [start = '', end] of key.startsWith('.') ? targetsOf(value).map((each) => each.split('*')) : []) {
      const fits = end === undefined ? file === start : file.startsWith(start) && file.endsWith(end);
      if (fits)
        return name + key.slice(1).replace('*', () => file.slice(start.length, file.length - (end ?? '').length));
    }
  }
  return name + file.slice(1);
}

/** Gives a resolved path the shortest name by which the site can import it. */
export function moduleName(path: string, siteDir: string): string {
  if (!isAbsolute(path)) return path.replace(/^@site\//, './');
  const installed = /.*node_modules\/(.+)/.exec(withSlashes(path))?.[1];
  const name = installed && packageOf(installed);
  if (!name) return withSlashes(relative(siteDir, path)).replace(/^(?!\.\.\/)/, './');
  if (resolveEntry(name, siteDir) === realName(path) || !/\.\w+$/.test(path)) return name;
  const below = installed.slice(name.length);
  return exportedName(path.slice(0, -below.length), name, `.${below}`);
}

/** Docusaurus takes `sass` for `docusaurus-plugin-sass`, and `@scope` for `@scope/docusaurus-plugin`. */
function fullName(name: string, kind: Kind, site: SiteFolder) {
  const [, scope, rest] = /^(@[^/]+)(?:\/(.+))?$/.exec(name) ?? [];
  const long = scope
    ? [`${scope}/docusaurus-${kind}${rest ? `-${rest}` : ''}`]
    : [`@docusaurus/${kind}-${name}`, `docusaurus-${kind}-${name}`];
  const isKnown = (each: string) => !isAbsent(each, site.dir) || site.declares(each);
  if (isPath(name) || /docusaurus/.test(name)) return name;
  return long.find(isKnown) ?? (isKnown(name) || scope || !site.has(name) ? name : `./${name}`);
}

function moduleOf(plugin: unknown, site: SiteFolder, source: ConfigSource | undefined, kind?: Kind) {
  if (typeof plugin === 'string') {
    const name = moduleName(plugin, site.dir);
    return kind ? fullName(name, kind, site) : name;
  }
  const node = source?.originOf(plugin);
  return source && node && specifierOf(source, node);
}

/** The name that a plugin gives itself, or else that of its function. */
function ownName(plugin: unknown, source: ConfigSource | undefined) {
  const node = source?.originOf(plugin);
  const named = typeof plugin === 'function' && !stubSource(plugin);
  const given = named ? /\bname:\s*['"`]([^'"`$]+)/.exec(String(plugin))?.[1] || plugin.name : undefined;
  return given || (node?.type === 'Identifier' && node.name) || stubSource(plugin) || 'inline';
}

export function entriesOf(list: unknown, site: SiteFolder, { source }: Origin, kind?: Kind): Entry[] {
  return listOf(list).map((value) => {
    const [plugin, options] = Array.isArray(value) ? value : [value];
    const module = moduleOf(plugin, site, source, kind);
    return {
      value,
      plugin,
      options,
      module,
      name: module ?? ownName(plugin, source),
      place: source?.placeOf(source.originOf(value)),
    };
  });
}

const importOf = (module: string) => `import * as plugin from ${JSON.stringify(module)};`;

/** A module whose default export is the entry. It imports the configuration only if the code cannot be copied. */
function sourceOf({ value, plugin, module, name, place }: Entry, { source, report }: Origin) {
  if (!source) return undefined;
  const node = source.originOf(value);
  const isNamed = typeof plugin === 'string' && module !== undefined;
  const options = isNamed && node?.type === 'ArrayExpression' ? node.elements[1] : undefined;
  const part = options ?? node;
  const preamble = part && preambleOf(source, part);
  if (part && preamble) {
    const code = dedented(source, part);
    const lines = isNamed ? [importOf(module), ...preamble] : preamble;
    return [lines.join('\n'), `export default ${isNamed ? `[plugin, ${options ? code : `(${code})[1]`}]` : code};`]
      .filter(Boolean)
      .join('\n\n');
  }
  const accessor = accessorOf(source.exported, value);
  if (accessor === undefined) return undefined;
  report.add('note', name, `it is read from ${source.name} in each build, so keep that file`, place);
  return [
    ...(isNamed ? [importOf(module)] : []),
    `import exported from './${source.name}';\n`,
    `const entry = (await (typeof exported === 'function' ? exported() : exported))${accessor};`,
    `export default ${isNamed ? '[plugin, entry[1]]' : 'entry'};`,
  ].join('\n');
}

function fileStemOf({ name, module }: Entry) {
  const path = module && isPath(module) ? resolve(module.replace(/\.\w+$/, '')) : name;
  const stem = basename(basename(path) === 'index' ? dirname(path) : path).replace(/([a-z])([A-Z])/g, '$1-$2');
  const words = stem.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.filter((word) => !['docusaurus', 'plugin'].includes(word)).join('-') || 'inline';
}

const IMPORT = /(?:\b(?:require|import)\(|^import (?!type )[^'"]*)['"]([^'"]+)['"]/gm;

/** Docusaurus's types are often imported as if they were values. */
const importsIn = (code: string) =>
  Array.from(code.matchAll(IMPORT), ([, specifier = '']) => specifier).filter((each) => each !== '@docusaurus/types');

function importsOfFile(module: string, siteDir: string) {
  const files = filesOfPlugin(resolveEntry(module, siteDir) ?? '');
  return files
    .filter((file) => /\.[cm]?[jt]s$/.test(file) && !file.includes('node_modules'))
    .flatMap((file) =>
      importsIn(readFileSync(file, 'utf8')).filter((specifier) => !resolveEntry(specifier, dirname(file))),
    );
}

/** Code, and options that hold code or come from the environment, go to a file of their own. */
export function writeEntry(entry: Entry, site: SiteFolder, origin: Origin): WrittenEntry | undefined {
  const { module, options, value, name, place } = entry;
  const { source, report, reads } = origin;
  if (module && isPath(module) && !resolveEntry(join(site.dir, module), site.dir)) {
    report.add('plugin', name, 'there is no such file. If it has to be built first, do that and import again', place);
    return undefined;
  }
  const needs = (written: string, specifiers: string[]) => {
    for (const specifier of specifiers.filter((each) => isAbsent(each, site.dir))) {
      report.need(specifier, place);
      origin.untried.add(written);
    }
  };
  const node = source?.originOf(value);
  const asked = source && node && options ? readsBehind(source, node, reads) : [];
  if (module && isPlain(options) && asked.length === 0) {
    needs(module, isPath(module) ? importsOfFile(module, site.dir) : [module]);
    const isEmpty = options === undefined || (isData(options) && Object.keys(options).length === 0);
    return isEmpty ? module : [module, options];
  }
  const code = sourceOf(entry, origin);
  if (!code) {
    report.add('plugin', name, 'it is made by a preset. Call it from a file of your own', place);
    return undefined;
  }
  for (const read of asked) origin.frozen.set(read, origin.frozen.get(read) ?? []);
  // Beside the configuration, the relative paths in its code stay true.
  const file = site.add(`${fileStemOf(entry)}.plugin.${source?.isTypeScript ? 'ts' : 'mjs'}`, `${code}\n`);
  needs(`./${file}`, importsIn(code));
  report.add('note', name, `now in ${file}`, place);
  return `./${file}`;
}
