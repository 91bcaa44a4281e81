// What can be told of a site's code without bundling it, for the report of `octavo import`.
import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { ownFile } from '../installation.ts';
import { withAncestors, withSlashes } from '../paths.ts';
import { MARKDOWN, openImportGraph, SCRIPT, type UnsupportedImport } from './import-graph.ts';
import type { SiteFolder } from './site-folder.ts';
import { packageOf } from './specifiers.ts';
import { isOfDocusaurus } from './stand-ins.ts';
import { findSwizzles, type Swizzle } from './swizzles.ts';

export interface Survey {
  /** Leaves out the files of `src/theme` that the site's code merely imports. */
  swizzles: Swizzle[];
  /** Each such import in the code that is used. */
  unsupported: UnsupportedImport[];
  /** The first import of each package that is not installed. */
  packages: { name: string; file: string; line: number }[];
  /** The names in the site of the scripts and Markdown files that are used. */
  files: string[];
  /** The site's style sheets that those import, but for CSS modules. */
  sheets: string[];
}

const GLOBAL_SHEET = /^(\.|@site\/).*(?<!\.module)\.(css|s[ac]ss|less)$/;

const isInstalled = (name: string, importer: string) =>
  [importer, ownFile('main.js')]
    .flatMap((file) => withAncestors(dirname(file)))
    .some((dir) => existsSync(join(dir, 'node_modules', name)));

/**
 * Surveys the React pages, the swizzles in use, and all that they import. `sources` names further scripts of the
 * site, such as its client modules, and the folders that hold its Markdown.
 */
export function surveyCode(folder: SiteFolder, sources: string[]): Survey {
  const graph = openImportGraph(folder);
  const swizzles = findSwizzles(folder, graph);
  const below = (dir: string, ...ignore: string[]) =>
    globSync('**', { cwd: folder.file(dir), ignore: ['**/node_modules/**', ...ignore] })
      .sort()
      .map((name) => `${dir}/${name}`);
  const entries = [
    ...below('src/pages', '**/_*', '**/_*/**', '**/*.{test,spec}.*').filter((name) => SCRIPT.test(name)),
    ...swizzles.filter(({ isUsed }) => isUsed).map(({ file }) => file),
    ...['src/pages', ...sources].flatMap((name) =>
      SCRIPT.test(name) ? name : below(name).filter((file) => MARKDOWN.test(file)),
    ),
  ];
  const reached = graph.reach(entries.map(folder.file).filter(existsSync));

  const packages = new Map<string, Survey['packages'][number]>();
  const sheets = new Set<string>();
  for (const path of reached) {
    for (const { specifier, line } of graph.importsOf(path)) {
      if (GLOBAL_SHEET.test(specifier)) {
        const isRelative = specifier.startsWith('.');
        sheets.add(isRelative ? join(dirname(path), specifier) : folder.file(specifier.slice('@site/'.length)));
      }
      const request = specifier.replace(/.*!/, '');
      const name = packageOf(request);
      if (!name || packages.has(name) || /^@site\/|:/.test(request) || isOfDocusaurus(request)) continue;
      if (isBuiltin(name) || name === '@octavo/cli' || isInstalled(name, path)) continue;
      packages.set(name, { name, file: folder.nameOf(path) ?? path, line });
    }
  }
  return {
    swizzles: swizzles.filter(({ isUsed, file }) => isUsed || !reached.has(folder.file(file))),
    unsupported: [...reached].flatMap(graph.unsupportedIn),
    packages: [...packages.values()],
    sheets: [...sheets].filter(existsSync).flatMap((path) => folder.nameOf(withSlashes(path)) ?? []),
    files: [...reached].flatMap((path) => folder.nameOf(path) ?? []),
  };
}
