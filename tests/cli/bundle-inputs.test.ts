// Each edit would cost a bundling, so these ask the cache directly. incremental.test.ts compares whole builds.
import { cpSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { areCurrent } from '../../packages/cli/src/bundle/inputs.ts';
import { openSiteFolder } from '../../packages/cli/src/bundle/site-folder.ts';
import { cacheDirOf } from '../../packages/cli/src/cache-dir.ts';
import { readCacheFile } from '../../packages/cli/src/cache-file.ts';
import { octavo, scratch, writeSite } from '../support/sites.ts';

const files = `
-- octavo.yaml --
customCss: [src/main.css, src/theme.scss]
-- package.json --
{ "imports": { "#tides": "./src/lib/low.js" } }
-- tsconfig.json --
{ "extends": "@docusaurus/tsconfig" }
-- vite.config.js --
throw new Error('This is not read.');
-- docs/a.mdx --
import Unbuilt from 'unbuilt';
import Chart from 'charts';
import Banner from '@theme/Banner';

<Unbuilt /> <Chart /> <Banner />
-- src/main.css --
@import './empty.css';
@import 'paint/red.css';
@import './sass/plain.scss';
a { mask: url(./sprites.svg#a), url(./absent.png), url(/img/absent.png), url(./forced.png?no-inline); }
-- src/empty.css --
-- src/sprites.svg --
<svg><g id="a"/></svg>
-- src/forced.png --
picture
-- src/theme.scss --
@use './sass/sizes';
-- src/sass/sizes/_index.scss --
@use '../deep';
-- src/sass/_deep.scss --
b { top: 1px + 1; }
-- src/sass/plain.scss --
@use './of-plain';
-- src/sass/_of-plain.scss --
-- src/card.module.css --
.card { composes: box from './box.css'; }
-- src/box.css --
.box { composes: base from './base.css'; }
-- src/base.css --
.base { top: 0; }
-- src/lib/low.js --
export default 'low';
-- src/lib/high.js --
export default 'high';
-- src/lib/typed.ts --
export default 'typed';
-- src/parts/deep/one.js --
export default 1;
-- src/locales/en.js --
export default 'en';
-- src/icons/a.png --
picture
-- src/jobs/worker.ts --
import { work } from './work';
postMessage(work as number);
-- src/jobs/work.js --
export const work = 1;
-- src/jobs/other.js --
postMessage(1);
-- src/chart.pdf --
chart
-- src/pages/index.js --
import tides from '#tides';
import kit from 'kit';
import styles from '../card.module.css';
import Other from '../jobs/other.js?worker';
import typed from '../lib/typed';

const parts = import.meta.glob('../parts/**/*.js', { eager: true });
const start = (name) => [
  import(\`../locales/\${name}.js\`),
  new URL(\`../icons/\${name}.png\`, import.meta.url),
  new URL('../chart.pdf', import.meta.url),
  new URL('../absent.pdf', import.meta.url),
  new Worker(new URL('../jobs/worker.ts', import.meta.url)),
  new Other(),
];
// Not a reference: new URL('../../../secret.txt', import.meta.url)
export default () => <p className={styles.card} onClick={start}>{[tides, kit, typed, ...Object.keys(parts)]}</p>;
-- node_modules/kit/package.json --
{ "exports": "./one.js" }
-- node_modules/kit/one.js --
export { default } from './inner';
-- node_modules/kit/inner/index.js --
export { default } from 'dependency';
-- node_modules/dependency/index.js --
export default 'dependency';
-- node_modules/paint/package.json --
{}
-- node_modules/paint/red.css --
i { color: red; }
-- node_modules/unbuilt/package.json --
{ "main": "dist/main.js" }
-- ../secret.txt --
`;

let site: string;
let cache: string;

beforeAll(() => {
  [site, cache] = [writeSite(files), scratch()];
  const { status, stderr } = octavo('build', site, '--out', join(site, '../out'), '--cache-dir', cache);
  expect(status, stderr).toBe(0);
});

/** Whether the bundle serves for a copy of the site with an edit. */
function isReusedAfter(edit: (copy: string) => void) {
  const copy = join(scratch(), 'copy');
  cpSync(site, copy, { recursive: true });
  edit(copy);
  return areCurrent(readCacheFile(join(cacheDirOf(site, cache), 'bundle')).inputs, openSiteFolder(copy, {}));
}

test.each([
  ['a sheet that was empty', 'src/empty.css'],
  ['an SVG file that is named with a fragment', 'src/sprites.svg'],
  ['an asset that is never inlined', 'src/forced.png'],
  ['the file of a url() that had none', 'src/absent.png'],
  ['the static file of a url() that had none', 'static/img/absent.png'],
  ['a sheet that takes the place of a package’s', 'src/paint/red.css'],
  ['a Sass partial of a partial', 'src/sass/_deep.scss'],
  ['a Sass partial of a sheet that CSS imports', 'src/sass/_of-plain.scss'],
  ['a Sass partial that takes the place of a folder', 'src/sass/_sizes.scss'],
  ['a sheet that a composed sheet composes', 'src/base.css'],
  ['a script that takes the place of one with another extension', 'src/lib/typed.js'],
  ['a new match of a glob', 'src/parts/new/two.js'],
  ['a new match of a computed import', 'src/locales/de.js'],
  ['a new match of a computed URL', 'src/icons/b.png'],
  ['the file of a URL', 'src/chart.pdf'],
  ['the file of a URL that had none', 'src/absent.pdf'],
  ['what a worker imports', 'src/jobs/work.js'],
  ['an imported worker', 'src/jobs/other.js'],
  ['the site’s imports', 'package.json'],
  ['a package’s exports', 'node_modules/kit/package.json'],
  ['a package’s file that takes the place of a folder', 'node_modules/kit/inner.js'],
  ['a nearer copy of a package', 'src/node_modules/kit/index.js'],
  ['a nearer copy of a package’s dependency', 'node_modules/kit/node_modules/dependency/index.js'],
  ['a package that was missing', 'node_modules/charts/index.js'],
  ['a package that was missing, above the site', '../node_modules/charts/index.js'],
  ['a package that was not built', 'node_modules/unbuilt/dist/main.js'],
  ['a theme component that was missing', 'src/theme/Banner.js'],
  ['a new PostCSS configuration', 'postcss.config.js'],
  ['a new root', 'src/theme/Root/index.js'],
])('%s is an input', (_, name) => {
  expect(isReusedAfter((copy) => writeSite({ [name]: 'changed' }, copy))).toBe(false);
});

test('a file that goes, or becomes a link, is noticed', () => {
  expect(isReusedAfter((copy) => rmSync(join(copy, 'src/parts/deep/one.js')))).toBe(false);
  expect(
    isReusedAfter((copy) => {
      rmSync(join(copy, 'src/lib/low.js'));
      symlinkSync('high.js', join(copy, 'src/lib/low.js'));
    }),
  ).toBe(false);
});

test.each([
  'docs/b.md',
  'src/pages/index.md',
  'src/lib/high.js',
  'static/img/b.png',
  'tsconfig.json',
  'vite.config.js',
])('%s is not an input', (name) => {
  expect(isReusedAfter((copy) => writeSite({ [name]: 'changed' }, copy))).toBe(true);
});

test('workers are written beside the other scripts', () => {
  const out = join(site, '../out');
  expect(readdirSync(out)).not.toContain('assets');
  expect(readdirSync(join(out, '_octavo/app')).join()).toMatch(/\bother-.*\bworker-/);
});
