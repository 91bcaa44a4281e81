// What the bundler read and looked for, so that a later build can tell without Vite whether it would do the same.
import { createHash } from 'node:crypto';
import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, parse, relative, resolve } from 'node:path';
import type * as Glob from 'tinyglobby';
import { realName, withAncestors } from '../paths.ts';
import type { SiteFolder } from './site-folder.ts';

/**
 * A question to the file system:
 * - `content`: what a file holds.
 * - `candidates`: which files an import of a path could mean, whatever their extensions.
 * - `tree`: which files lie below a folder.
 * - `scope`: what the `package.json` nearest to a folder holds.
 * - `package`: where a package is installed, seen from a folder, and what its `package.json` holds.
 * - `packageTree`: which files that package has.
 * - `glob`: which files below a folder match a pattern, and what they hold.
 * - `location`: where the site lies.
 */
export type Lookup =
  | [kind: 'content' | 'candidates' | 'tree' | 'scope' | 'location', path: string]
  | [kind: 'package' | 'packageTree' | 'glob', dir: string, name: string];

/** Lookups with a digest of their answers. The site's own paths are relative, so a site that is moved keeps its cache. */
export interface Inputs {
  lookups: Lookup[];
  answers: string;
}

/** No import means these unless it spells out their names, and they come and go as a site is written. */
const MARKDOWN = /\.mdx?$/i;

export function digest(content: string | Uint8Array): string {
  return createHash('sha1').update(content).digest('hex');
}

function memoized<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Sass finds `_a.scss` for `a`, TypeScript finds `a.ts` for `a.js`, and some file systems ignore case. */
const stemOf = (name: string) => name.replace(/^_|(?<=.)\..*/gs, '').toLowerCase();

const portable = (folder: SiteFolder, path: string) =>
  folder.roots.some(([, dir]) => `${path}/`.replaceAll('\\', '/').startsWith(`${dir}/`))
    ? relative(folder.file(''), path) || '.'
    : path;

/** Few sites have patterns among their inputs, so the library is loaded only for those. */
function globbed(dir: string, pattern: string) {
  const require = createRequire(import.meta.url);
  const { globSync }: typeof Glob = require('tinyglobby');
  return globSync(pattern, { cwd: dir, expandDirectories: false, ignore: ['**/node_modules/**'] }).sort();
}

/** Answers lookups, and adds each file that has a part in an answer to `found`. */
function createAnswerer(folder: SiteFolder, found: Set<string>): (lookup: Lookup) => unknown {
  const real = memoized((path) => (existsSync(path) ? portable(folder, realName(path) ?? path) : undefined));
  const entries = memoized((dir) => attempt(() => readdirSync(dir, { withFileTypes: true })) ?? []);
  const content = memoized((file) => {
    const bytes = existsSync(file) ? attempt(() => readFileSync(file)) : undefined;
    if (bytes) found.add(file);
    return bytes && digest(bytes);
  });
  function describe(dir: string, entry: Dirent) {
    const path = join(dir, entry.name);
    if (entry.isFile()) found.add(path);
    return [entry.name, entry.isSymbolicLink() ? real(path) : entry.isDirectory()];
  }

  function candidates(path: string): unknown {
    const [dir, name] = [dirname(path), basename(path)];
    const stem = stemOf(name);
    const matches = entries(dir).filter(
      (entry) => entry.name === name || (stemOf(entry.name) === stem && !MARKDOWN.test(entry.name)),
    );
    const isFolder = matches.some((entry) => entry.name === name && !entry.isFile());
    const inside = isFolder && [candidates(join(path, 'index')), content(join(path, 'package.json'))];
    return matches.length > 0 && [real(dir), matches.map((entry) => describe(dir, entry)), inside];
  }

  function tree(dir: string, seen = new Set<string | undefined>()): unknown {
    if (seen.has(real(dir))) return undefined; // Symbolic links can form a loop.
    seen.add(real(dir));
    return entries(dir)
      .filter(({ name }) => name !== 'node_modules' && name !== '.git')
      .map((entry) => [describe(dir, entry), entry.isFile() || tree(join(dir, entry.name), seen)]);
  }

  const scope: (dir: string) => string | undefined = memoized(
    (dir) => content(join(dir, 'package.json')) ?? (dir === parse(dir).root ? undefined : scope(dirname(dir))),
  );
  const installed = (dir: string, name: string) =>
    withAncestors(dir)
      .map((ancestor) => join(ancestor, 'node_modules', name))
      .filter(real);

  return (lookup) => {
    const path = resolve(folder.file(''), lookup[1]);
    switch (lookup[0]) {
      case 'content':
        return content(path);
      case 'candidates':
        return candidates(path);
      case 'tree':
        return [real(path), tree(path)];
      case 'scope':
        return scope(path);
      case 'package':
        return installed(path, lookup[2]).map((dir) => [real(dir), content(join(dir, 'package.json'))]);
      case 'packageTree':
        return installed(path, lookup[2]).map((dir) => tree(dir));
      case 'glob':
        return globbed(path, lookup[2]).map((name) => [name, content(join(path, name))]);
      case 'location':
        return path;
    }
  };
}

const answersTo = (lookups: Lookup[], folder: SiteFolder, found = new Set<string>()) =>
  digest(JSON.stringify(lookups.map(createAnswerer(folder, found))));

/** Gives nothing if a file has changed since the bundler started, for it may have seen either state. */
export function readInputs(absolute: Lookup[], folder: SiteFolder, started: number): Inputs | undefined {
  const lookups = absolute.map(([kind, path, ...name]) => [kind, portable(folder, path), ...name] as Lookup);
  const found = new Set<string>();
  const answers = answersTo(lookups, folder, found);
  // The ctime of a package's file also changes when pnpm links it into another project.
  const changedAt = (file: string) =>
    attempt(() => statSync(file)[folder.nameOf(file) ? 'ctimeMs' : 'mtimeMs']) ?? Number.POSITIVE_INFINITY;
  return [...found].some((file) => changedAt(file) >= started) ? undefined : { lookups, answers };
}

export function areCurrent({ lookups, answers }: Inputs, folder: SiteFolder): boolean {
  return answersTo(lookups, folder) === answers;
}
