// `npm install git+file:///…/octavo`, in a folder outside the checkout.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { publishedManifest } from '../../scripts/packing/manifests.mjs';
import { commitCheckout, npm, run } from '../support/commands.ts';
import { version } from '../support/installed.ts';
import { repository, scratch } from '../support/sites.ts';
import {
  cleanInstall,
  expectPortableLock,
  expectToBuildHarbour,
  OTHER_SYSTEMS,
  octavoIn,
  pathWith,
} from './project.ts';

const project = scratch();
const origin = commitCheckout();

beforeAll(async () => {
  // The clone has the same sources as the checkout, so turbo can give it what the step `build` has made of them.
  const gitDir = run('git', ['rev-parse', '--git-common-dir'], { cwd: repository }).trim();
  const TURBO_CACHE_DIR = resolve(repository, gitDir, '../.turbo/cache');
  await npm(['init', '-y'], project);
  await npm(['install', `git+${pathToFileURL(origin)}`], project, { TURBO_CACHE_DIR });
}, 900_000);

test('it builds a site with a locale, a plugin and a landing page', () => expectToBuildHarbour(project));

test('it installs the package, and not the repository', () => {
  expect(octavoIn(project, '--version').trim()).toBe(version);
  expect(run(join(project, 'node_modules/.bin/octavoc'), ['--version']).trim()).toBe(version);
  const files = readdirSync(join(project, 'node_modules/@octavo/cli'));
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'octavo.schema.json', 'template', 'tsconfig.json']));
  expect(files.filter((name) => ['go', 'packages', 'scripts', 'tests'].includes(name))).toEqual([]);
});

test('its lock file serves other systems', async () => {
  expectPortableLock(project);
  // A real one would only build the clone again, for this system.
  const { printed } = await cleanInstall(project, OTHER_SYSTEMS[0], '--dry-run');
  expect(printed).toContain('@octavo/cli');
});

test("the root's package.json, from which npm learns what to install, agrees with the package's", () => {
  const root = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  const { name, bin, engines, dependencies, peerDependencies, peerDependenciesMeta } = publishedManifest('cli');
  const required = Object.entries(peerDependencies).filter(([peer]) => !peerDependenciesMeta[peer]?.optional);
  expect(root).toMatchObject({ name, bin, engines });
  expect([root.dependencies, root.peerDependencies]).toEqual([dependencies, Object.fromEntries(required)]);
});

test('without Go, the script that npm runs in its clone says so', () => {
  const clone = join(scratch(), '_cacache/tmp/git-clone');
  run('git', ['clone', origin, clone]);
  expect(() => run('npm', ['run', 'prepare'], { cwd: clone, env: { PATH: pathWith('npm', 'sh') } })).toThrow(
    'Building Octavo from its source needs Go 1.26 or later on PATH',
  );
  expect(existsSync(join(clone, 'dist'))).toBe(false);
});
