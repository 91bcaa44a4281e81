// What a bundle was made from, so that a later build can tell without Vite whether it would come out the same.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ownFile } from '../installation.ts';
import { withAncestors } from '../paths.ts';
import type { MissingImport } from './result.ts';
import type { SiteFolder } from './site-folder.ts';
import { packageOf } from './specifiers.ts';

/** A digest by file name. That of a folder covers the names of its files, and that of a missing file is empty. */
export type Inputs = Record<string, string>;

/** Each package manager changes one of these when it installs anything. */
const INSTALL_RECORDS = ['.package-lock.json', '.pnpm/lock.yaml', '.yarn-integrity', '.yarn-state.yml'];
/** Files that no import can mean, and that come and go as a site is written. */
const CONTENT = /\.mdx?$|^\./i;

export function digest(content: string | Uint8Array): string {
  return createHash('sha1').update(content).digest('hex');
}

function digestOf(name: string) {
  try {
    const stats = statSync(name, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? digest(readFileSync(name)) : '';
    const files = readdirSync(name, { withFileTypes: true }).filter((entry) => !entry.isDirectory());
    return digest(files.flatMap(({ name }) => (CONTENT.test(name) ? [] : [name])).join('/'));
  } catch {
    return '';
  }
}

/** Adds to the files that the bundler has read all that decides which files imports lead to. */
export function readInputs(files: Set<string>, folder: SiteFolder, missing: MissingImport[]): Inputs {
  const names = new Set(files);
  for (const dir of [ownFile('bundle'), ownFile('build')]) {
    for (const name of readdirSync(dir)) names.add(join(dir, name));
  }
  for (const name of ['src/theme', 'src/theme/Root', 'src/theme/MDXComponents']) names.add(folder.file(name));

  // A new file beside one, or beside its folder, may take its place in an import.
  for (const file of files) {
    if (folder.nameOf(file)) names.add(dirname(file));
    if (/\/index\.\w+$/.test(folder.nameOf(file) ?? '')) names.add(dirname(dirname(file)));
  }
  const packages = missing.flatMap(({ specifier }) => packageOf(specifier) ?? []).map((name) => `${name}/package.json`);
  for (const dir of [ownFile('..'), ...folder.roots.map(([, dir]) => dir)].flatMap(withAncestors)) {
    for (const name of [...INSTALL_RECORDS, ...packages]) names.add(join(dir, 'node_modules', name));
  }
  for (const { specifier } of missing) {
    const file = folder.file(specifier.replace(/^@site\//, '').replace(/^@theme\//, 'src/theme/'));
    names.add(file).add(dirname(file));
  }
  return Object.fromEntries([...names].map((name) => [name, digestOf(name)]));
}

export function areCurrent(inputs: Inputs): boolean {
  return Object.entries(inputs).every(([name, known]) => digestOf(name) === known);
}
