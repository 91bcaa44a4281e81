import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { octavoc, repository } from '../support/sites.ts';

const read = (file) => readFileSync(join(repository, file), 'utf8');
const tracked = (...patterns) =>
  execFileSync('git', ['ls-files', ...patterns], { cwd: repository, encoding: 'utf8' })
    .split('\n')
    .filter(Boolean);

const mayImport = {
  manifest: [],
  layout: ['manifest'],
  theme: ['layout', 'manifest'],
  search: ['manifest'],
  cli: ['theme', 'search', 'layout', 'manifest'],
};

test.each(Object.entries(mayImport))('@octavo/%s imports only %j', (name, allowed) => {
  const files = tracked(`packages/${name}/src/*.ts`, `packages/${name}/src/*.tsx`).filter(
    (file) => !file.includes('.test.'),
  );
  expect(files).not.toEqual([]);
  const imported = files.flatMap((file) =>
    ts.preProcessFile(read(file), true, true).importedFiles.map(({ fileName }) => {
      const target = fileName.startsWith('.') ? posix.join(posix.dirname(file), fileName) : fileName;
      return { file, target, owner: /^(?:@octavo|packages|apps)\/([^/]+)/.exec(target)?.[1] };
    }),
  );
  expect(imported.filter(({ owner }) => owner && owner !== name && !allowed.includes(owner))).toEqual([]);

  const { dependencies, peerDependencies } = JSON.parse(read(`packages/${name}/package.json`));
  const declared = Object.keys({ ...dependencies, ...peerDependencies }).flatMap(
    (dependency) => /^@octavo\/(.+)/.exec(dependency)?.[1] ?? [],
  );
  expect(declared.sort()).toEqual(allowed.toSorted());
});

test("installing the theme's components installs no router", () => {
  const installedWith = (name) => {
    const { dependencies, peerDependencies, peerDependenciesMeta } = JSON.parse(read(`packages/${name}/package.json`));
    return Object.keys({ ...dependencies, ...peerDependencies })
      .filter((dependency) => !peerDependenciesMeta?.[dependency]?.optional)
      .flatMap((dependency) => (dependency.startsWith('@octavo/') ? installedWith(dependency.slice(8)) : dependency));
  };
  expect(installedWith('layout')).toContain('react-router-dom');
  expect(installedWith('theme')).not.toContain('react-router-dom');
});

test('only the site knows of the library that it documents', () => {
  expect(tracked('go', 'packages').filter((file) => /remirror/i.test(read(file)))).toEqual([]);
});

test('the compiler and the packages have one version', () => {
  const versions = Object.keys(mayImport).map((name) => JSON.parse(read(`packages/${name}/package.json`)).version);
  expect([...new Set(versions)]).toEqual([octavoc('--version').stdout.trim()]);
});
