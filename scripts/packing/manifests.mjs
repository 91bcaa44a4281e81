// The package.json files that users get. None depends on an @octavo/* name, so that no package manager can ask a
// registry for one: a package carries those that it needs inside itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { root } from '../run.mjs';

const { catalog } = parse(readFileSync(join(root, 'pnpm-workspace.yaml'), 'utf8'));
const SCOPE = '@octavo/';

export const sourceOf = (name) => join(root, 'packages', name);
const readManifest = (name) => JSON.parse(readFileSync(join(sourceOf(name), 'package.json'), 'utf8'));

/** The workspace's packages that a package carries, by the names of their folders. */
export function carriedBy(name) {
  const direct = Object.keys(readManifest(name).dependencies ?? {})
    .filter((dependency) => dependency.startsWith(SCOPE))
    .map((dependency) => dependency.slice(SCOPE.length));
  return [...new Set([...direct, ...direct.flatMap(carriedBy)])];
}

function fromRegistry(lists) {
  const entries = lists
    .flatMap((list) => Object.entries(list ?? {}))
    .filter(([name]) => !name.startsWith(SCOPE))
    .map(([name, range]) => [name, range === 'catalog:' ? catalog[name] : range])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function publishedManifest(name) {
  const { scripts: _scripts, devDependencies: _devDependencies, ...manifest } = readManifest(name);
  return {
    ...manifest,
    dependencies: fromRegistry([...carriedBy(name), name].map((each) => readManifest(each).dependencies)),
    // npm looks up even an optional peer. pnpm and Yarn still find one of ours in peerDependenciesMeta.
    peerDependencies: fromRegistry([manifest.peerDependencies]),
  };
}
