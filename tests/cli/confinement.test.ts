import { chmodSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildSite, octavo, scratch, writeSite } from '../support/sites.ts';
import { read, snapshot } from './output.ts';

const styled = (css: string) => ({ 'octavo.yaml': 'customCss: [src/a.css]', 'src/a.css': `\n${css}` });
const scripted = (code: string) => ({
  'src/a.js': `\n${code}`,
  'src/pages/b.js': "export { default } from '../a.js';",
});
const importing = (name: string) => scripted(`import x from '${name}'; export default () => x;`);

test.each<[string, (outside: string) => Record<string, string>]>([
  ['@import', () => styled('@import "../../private";')],
  ['url()', () => styled('a { background: url(../../private.png?inline#a) }')],
  ['url() of a whole path', (outside) => styled(`a { background: url("${outside}/private.png") }`)],
  ['image-set() of a link', () => styled('a { background: image-set(url(data:,) 1x, "link.png" 2x) }')],
  [
    'url() in an imported style sheet',
    () => ({
      ...styled('a { background: url(@site/../priv%61te.png) }'),
      'octavo.yaml': 'customCss: [src/b.css]',
      'src/b.css': '@import url(a.css);',
    }),
  ],
  ['?raw', () => importing('@site/../private.css?raw')],
  ['?url', (outside) => importing(`/@fs${outside}/private.png?url`)],
  ['new URL()', () => scripted("export default () => new URL('../../private.png', import.meta.url).protocol;")],
])('%s cannot take a file from outside the site', (_, files) => {
  const outside = writeSite({ 'private.css': 'a { color: red }', 'private.png': 'picture' }, scratch());
  const site = writeSite({ 'docs/a.md': '# A', ...files(outside) }, join(outside, 'site'));
  symlinkSync(join(outside, 'private.png'), join(site, 'src/link.png'));
  const { status, stderr } = octavo('build', site, '--no-cache');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^src\/a\.\w+:2:\d+: error: .*outside the site folder/m)]);
  expect(existsSync(join(site, 'build'))).toBe(false);
});

test('a read-only site builds, with styles from its mounts and packages', () => {
  const root = writeSite({
    'site/octavo.yaml': 'customCss: [a.css]\nmounts: {brand: ../brand}',
    'site/docs/a.md': '# A',
    'site/a.css': '@import "../brand/b.css"; @import "@octavo/theme/infima.css"; /* url(../private.png) */',
    'brand/b.css': '.brand { background: url(@site/brand/c.png) }',
    'brand/c.png': 'picture',
    'private.png': 'another',
  });
  const site = join(root, 'site');
  const before = snapshot(root);
  const out = join(scratch(), 'out');
  const setMode = (mode: number) => {
    for (const dir of [site, join(site, 'docs')]) chmodSync(dir, mode);
  };
  setMode(0o555);
  const result = octavo('build', site, '--out', out, '--cache-dir', scratch());
  setMode(0o755);
  expect(result.status, result.stderr).toBe(0);
  expect(snapshot(root)).toEqual(before);
  const sheets = readdirSync(join(out, '_octavo/app')).filter((name) => name.endsWith('.css'));
  expect(sheets.map((name) => read(out, '_octavo/app', name)).join('')).toContain(btoa('picture'));
});

test.each([
  ['a site', { 'docs/a.md': '# A', 'blog/2024-03-01-b.md': '# B', 'static/c.txt': 'c' }],
  ['a site that is its own docs folder', { 'octavo.yaml': 'docs: {path: ., routeBasePath: /}', 'a.md': '# A' }],
])('a second build of %s does not take the first for content', (_, files) => {
  const site = writeSite(files);
  const clean = snapshot(buildSite(site));
  const cache = scratch();
  for (let run = 0; run < 2; run++) {
    expect(octavo('build', site, '--cache-dir', cache)).toMatchObject({ status: 0, stderr: '' });
    expect(snapshot(join(site, 'build'))).toEqual(clean);
  }
});
