import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GROUPS, hasPage, isRemirrors } from './catalog.ts';

interface PackageJson {
  name: string;
  version: string;
  license: string;
  homepage?: string;
  types?: string;
  exports?: Record<string, string | { types?: string }>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export interface InstalledPackage extends PackageJson {
  /** The declaration file of each import path. */
  entries: Map<string, string>;
}

const readPackage = (folder: string): PackageJson => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function locate(name: string, from: string): string | undefined {
  const searched = createRequire(join(from, 'package.json')).resolve.paths(name) ?? [];
  const folder = searched.map((modules) => join(modules, name)).find(existsSync);
  return folder && realpathSync(folder);
}

function entriesOf({ name, types, exports }: PackageJson, folder: string): Map<string, string> {
  const entries = new Map<string, string>();
  for (const [path, target] of Object.entries(exports ?? { '.': { types } })) {
    const file = typeof target === 'object' && target.types;
    // jest-prosemirror names an entry that it does not ship.
    if (file && existsSync(join(folder, file))) entries.set(name + path.slice(1), join(folder, file));
  }
  return entries;
}

/**
 * Finds the packages that get a page among the site's dependencies and theirs. Each follows all that it depends on,
 * because TypeDoc documents a symbol under the first entry point that exports it.
 */
export function findPackages(): InstalledPackage[] {
  const found = new Map<string, InstalledPackage>();
  const visit = (dependencies: object, from: string) => {
    for (const name of Object.keys(dependencies).filter(isRemirrors)) {
      const folder = !found.has(name) && locate(name, from);
      if (!folder) continue;
      const json = readPackage(folder);
      visit({ ...json.dependencies }, folder);
      if (hasPage(name)) found.set(name, { ...json, entries: entriesOf(json, folder) });
    }
  };
  const site = fileURLToPath(new URL('../..', import.meta.url));
  const { dependencies, devDependencies } = readPackage(site);
  visit({ ...dependencies, ...devDependencies }, site);

  const missing = GROUPS.flatMap((group) => Object.keys(group.packages)).filter((name) => !found.has(name));
  if (missing.length > 0) throw new Error(`These packages are in catalog.ts but not installed: ${missing.join(', ')}`);
  return [...found.values()];
}
