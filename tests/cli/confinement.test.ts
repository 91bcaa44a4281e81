import { chmodSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildSite, octavo, scratch, writeSite } from '../support/sites.ts';
import { read, snapshot } from './output.ts';

describe('the code of a site cannot take a file from outside it', () => {
  const outside = scratch();
  // Each file in src names one on its second line.
  const attempts: Record<string, string> = {
    'import.css': '@import "../../private";',
    'url.css': 'a { background: url(../../private.png?inline#a) }',
    'whole-path.css': `a { background: url("${outside}/private.png") }`,
    'linked.css': 'a { background: image-set(url(data:,) 1x, "link.png" 2x) }',
    'imported.css': 'a { background: url(@site/../priv%61te.png) }',
    'past-a-package.css': '@import "plain/../../../private.css";',
    'composes.module.css': '.a { composes: b from "../../private.css" }',
    'value.module.css': '@value shade from "../../private.css";',
    'use.scss': '@use "../../partial";',
    'forward.scss': '@forward "../../folder";',
    'load-css.scss': '@use "sass:meta"; @include meta.load-css("../" + "../partial");',
    'computed.scss': '$up: "../.."; a { background: url("#{$up}/private.png") }',
    'unquoted.sass': '@import ../../partial',
    'parts/_used.scss': '@use "../../../partial";',
    'raw.js': "export { default } from '@site/../private.css?raw';",
    'url.js': `export { default } from '/@fs${outside}/private.png?url';`,
    'past-a-package.js': "export { default } from 'plain/../../../private.png';",
    'new-url.js': "console.log(new URL('../../private.png', import.meta.url));",
    'new-url-of-a-link.js': "console.log(new URL('link.png', import.meta.url));",
    'worker.js': "import '../../private.png';",
  };
  const reachedThrough: Record<string, [name: string, code: string]> = {
    'imported.css': ['importer.css', '@import url(imported.css);'],
    'parts/_used.scss': ['user.scss', '@use "parts/used";'],
    'worker.js': ['starter.js', "new Worker(new URL('./worker.js', import.meta.url));"],
  };
  let stderr: string;

  beforeAll(() => {
    const sheet = '@value shade: red; .b { color: red }';
    writeSite(
      { 'private.css': sheet, 'private.png': 'picture', '_partial.scss': '', 'folder/_index.scss': '' },
      outside,
    );
    const site = writeSite({ 'docs/a.md': '# A', 'node_modules/plain/package.json': '{}' }, join(outside, 'site'));
    const imports = Object.entries(attempts).map(([name, code]) => {
      const [entry, entryCode] = reachedThrough[name] ?? [name, ''];
      writeSite({ [entry]: entryCode, [name]: `\n${code}` }, join(site, 'src'));
      return `import '../${entry}';`;
    });
    writeSite({ 'src/pages/all.js': `${imports.join('\n')} export default () => null;` }, site);
    symlinkSync(join(outside, 'private.png'), join(site, 'src/link.png'));
    const result = octavo('build', site, '--no-cache');
    expect([result.status, existsSync(join(site, 'build'))]).toEqual([1, false]);
    stderr = result.stderr;
  });

  test.each(Object.keys(attempts))('%s', (name) => {
    expect(stderr).toMatch(new RegExp(`^src/${name}:2:\\d+: error: .*outside the site folder`, 'm'));
  });
});

test('a read-only site builds, with styles from its mounts and packages', () => {
  const root = writeSite({
    'site/octavo.yaml': 'customCss: [a.css, d.scss]\nmounts: {brand: ../brand}',
    'site/docs/a.md': '# A',
    'site/a.css': '@import "../brand/b.css"; @import "@octavo/theme/infima.css"; /* url(../private.png) */',
    'site/d.scss': '@use "../brand/e"; @use "linked/f"; a::after { content: "../private.png" }',
    'site/node_modules/.keep': '',
    'brand/b.css': '.brand { background: url(@site/brand/c.png) }',
    'brand/c.png': 'picture',
    'brand/_e.scss': '.mounted { top: 40px + 3 }',
    'workspace/package.json': '{}',
    'workspace/_f.scss': '.linked { background: url(g.png) }',
    'workspace/g.png': 'of a package',
    'private.png': 'another',
  });
  symlinkSync(join(root, 'workspace'), join(root, 'site/node_modules/linked'));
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
  const styles = sheets.map((name) => read(out, '_octavo/app', name)).join('');
  for (const sign of [btoa('picture'), 'top:43px', btoa('of a package')]) expect(styles).toContain(sign);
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
