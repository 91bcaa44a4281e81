// The optional packages, which a site installs for the features that it turns on.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { ownFile } from '../installation.ts';
import { realName, withAncestors } from '../paths.ts';

/** The command that adds a package, by the lock file of its package manager. */
const ADD_COMMANDS = {
  'pnpm-lock.yaml': 'pnpm add',
  'yarn.lock': 'yarn add',
  'bun.lock': 'bun add',
  'package-lock.json': 'npm install',
};

const manifestIn = (dir: string) => JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));

/** The folder of the site's own copy of a package, or else of the one beside Octavo. The bundler looks in the same order. */
export function findPackage(siteDir: string, name: string): string | undefined {
  return [resolve(siteDir), ownFile('.')]
    .flatMap(withAncestors)
    .map((dir) => realName(join(dir, 'node_modules', name)))
    .find((dir) => dir && existsSync(join(dir, 'package.json')));
}

/** The versions of packages or, if any is missing, the command that installs them. */
export function describePackages(siteDir: string, names: string[]): { version: string } | { install: string } {
  const dirs = names.map((name) => findPackage(siteDir, name));
  if (dirs.every((dir) => dir !== undefined)) return { version: dirs.map((dir) => manifestIn(dir).version).join() };
  return { install: [addCommandOf(siteDir), ...names.filter((_, i) => !dirs[i])].join(' ') };
}

/** How the site's package manager adds a package. */
export function addCommandOf(siteDir: string): string {
  const [command = 'npm install'] = withAncestors(resolve(siteDir)).flatMap((dir) =>
    Object.entries(ADD_COMMANDS).flatMap(([lockFile, add]) => (existsSync(join(dir, lockFile)) ? add : [])),
  );
  return command;
}

export function loadPackage<Module>(siteDir: string, name: string, subpath = ''): Module {
  return createRequire(join(findPackage(siteDir, name) ?? ownFile('..'), 'package.json'))(name + subpath);
}
