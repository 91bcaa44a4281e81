import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createManifestLoader, htmlFile, pageFile } from '@octavo/manifest';
import configSchema from '@octavo/manifest/octavo.schema.json' with { type: 'json' };
import schema from '@octavo/manifest/schema.json' with { type: 'json' };
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { corpus, octavoc, parseTxtar, repository, scratch, writeSite } from '../support/sites.ts';

const archives = join(repository, 'go/compiler/testdata/sites');
const sites = readdirSync(archives)
  .filter((name) => name !== 'links.txtar')
  .map((name) => parseTxtar(readFileSync(join(archives, name), 'utf8')))
  .filter(({ diagnostics = '' }) => !diagnostics.includes('error:'));
sites.push({
  ...Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`docs/${i}.md`, ''])),
  'docs/nodes.md': '- Before <Tabs><TabItem value="a">*A*</TabItem></Tabs> after',
});

const ajv = new Ajv().addSchema(schema, 'manifest').addSchema(configSchema, 'config');
const faults = (name, value) => (ajv.validate(name, value) ? null : ajv.errors);

/** Compiles a site, checks each file against the schema, and returns every kind and type that it holds. */
async function validate(site) {
  const out = join(scratch(), 'manifest');
  const { status, stderr } = octavoc('compile', site, '--out', out);
  expect(status, stderr).toBe(0);

  const variants = new Set();
  const check = (property, value) => {
    expect(faults(`manifest#/properties/${property}`, value), `${site}: ${value.path ?? property}`).toBeNull();
    for (const [, name] of JSON.stringify(value).matchAll(/"(?:kind|type)":"(\w+)"/g)) variants.add(name);
  };
  const manifest = await createManifestLoader((file) => readFile(join(out, file), 'utf8'));
  const { routes } = await manifest.routes();
  check('site', manifest.site);
  check('routes', { routes });
  check('app', await manifest.app());
  for (const { path } of routes) check('page', await manifest.page(path));
  for (const version of manifest.site.collections.flatMap(({ versions }) => versions)) {
    check('version', await manifest.version(version.file));
  }
  for (const file of readdirSync(out, { recursive: true }).filter((name) => /^sidebars.+json$/.test(name))) {
    check('sidebar', await manifest.sidebar(file));
  }
  return [...variants];
}

test('what the compiler writes follows the schema, for every member of every union', async () => {
  const seen = [];
  for (const files of sites) seen.push(...(await validate(writeSite(files))));
  const members = Object.values(schema.$defs).flatMap(
    ({ properties }) => (properties?.kind ?? properties?.type)?.const ?? [],
  );
  expect(members.length).toBeGreaterThan(20);
  expect(members.filter((name) => !seen.includes(name))).toEqual([]);
});

test('the manifest of a real site follows the schema', async ({ skip }) => {
  if (!corpus) return skip('OCTAVO_CORPUS is not set');
  expect(await validate(join(corpus, 'pnpm'))).toContain('doc');
});

test('the schemas refuse what is wrong', () => {
  expect(faults('manifest#/properties/page', { kind: 'doc', path: '/', title: '' })).not.toBeNull();
  expect(faults('config', { docs: { routeBasePth: '/' } })).not.toBeNull();
});

test.each(['content', 'docs', 'packages/cli/template'])('%s/octavo.yaml follows the schema for editors', (site) => {
  expect(faults('config', parse(readFileSync(join(repository, site, 'octavo.yaml'), 'utf8')))).toBeNull();
});

test('a manifest of another format is refused', async () => {
  await expect(createManifestLoader(async () => '{"formatVersion":2}')).rejects.toThrow('format version 2');
});

test.each([
  ['/', '/', undefined, 'pages.json', 'index.html'],
  ['/base/', '/base', false, 'pages.json', 'index.html'],
  ['/base/', '/base/a/b/', undefined, 'pages/a/b.json', 'a/b/index.html'],
  ['/', '/a b', false, 'pages/a b.json', 'a b.html'],
  ['/', '/old.html', undefined, 'pages/old.html.json', 'old.html'],
])('under %s, %s (trailing slash: %s) is at %s and %s', (baseUrl, path, trailingSlash, data, html) => {
  expect([pageFile(baseUrl, path), htmlFile({ baseUrl, trailingSlash }, path)]).toEqual([data, html]);
});
