import { existsSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildSite, octavo, octavoc, repository, scratch, writeSite } from '../support/sites.ts';
import { codedSite } from './coded-site.ts';
import { manyDocs, read, snapshot } from './output.ts';
import { randomEdits } from './random-edits.ts';

const filesIn = (dir: string) =>
  Object.entries(snapshot(dir)).flatMap(([name, kind]) => (kind === 'folder' ? [] : [name]));

function stylesOf(out: string, page: string) {
  const links = read(out, page).matchAll(/<link rel="stylesheet" href="\/([^"]+)"/g);
  return [...links].map(([, file]) => read(out, file)).join('');
}

describe('a site with code of its own', () => {
  let site: string;
  let out: string;
  let sources: object;

  beforeAll(() => {
    site = writeSite(codedSite);
    writeSite(
      { 'node_modules/react/package.json': '{}', 'node_modules/react/index.js': 'throw new Error("second React");' },
      site,
    );
    sources = snapshot(site);
    out = buildSite(site, '--no-cache');
  });

  test('is prerendered, with one React', () => {
    expect(read(out, 'docs/gauge/index.html')).toContain('>Level 3</button>');
    expect(read(out, 'docs/script/index.html')).toContain('>Level 42</button>');
    expect(read(out, 'index.html')).toMatch(
      /<svg [^>]*viewBox="0 0 8 8" aria-label="Hook &amp; chain" stroke-width="2" style="fill-rule:evenodd" role="img"><title>Anchor/,
    );
  });

  test('links from each page the CSS that it needs, and no other', () => {
    const marks = ['--harbour-blue', '#654321', '77px'];
    const found = (page: string) => marks.filter((mark) => stylesOf(out, page).includes(mark));
    expect(found('docs/intro/index.html')).toEqual(['--harbour-blue']);
    expect(found('docs/gauge/index.html')).toEqual(['--harbour-blue', '#654321']);
    expect(found('docs/script/index.html')).toEqual(['--harbour-blue', '#654321']);
    expect(found('index.html')).toEqual(['--harbour-blue', '77px']);
    expect(read(out, 'search/index.html')).toMatch(/rel="modulepreload" href="[^"]+search-page/);
  });

  test('has the files that hosts look for, and none that only build tools read', () => {
    const policy = read(out, '_octavo/content-security-policy.txt');
    expect(policy).toMatch(/^script-src 'self' 'sha256-/);
    expect(read(out, '_headers')).not.toContain('Content-Security-Policy');
    expect(read(out, '404.html')).toContain('Page Not Found');
    expect(filesIn(out)).toContain('.nojekyll');
    expect(filesIn(out).filter((name) => /^_octavo\/(routes\.json|app\.json|modules|public)/.test(name))).toEqual([]);
  });

  test('writes nothing else, and no path of this machine', () => {
    expect(snapshot(site)).toEqual(sources);
    expect(readdirSync(dirname(out))).toEqual(['build']);
    const tells = (name: string) => [dirname(site), repository].some((path) => read(out, name).includes(path));
    expect(filesIn(out).filter(tells)).toEqual([]);
  });

  test('comes out the same from a manifest', () => {
    const manifest = join(scratch(), 'manifest');
    expect(octavoc('compile', site, '--out', manifest).status).toBe(0);
    expect(snapshot(buildSite(site, '--no-cache', '--manifest', manifest))).toEqual(snapshot(out));
  });
});

test('an app may replace a slot from a mounted folder, and static files win over generated ones', () => {
  const root = writeSite({
    'content/octavo.yaml': 'mounts: {src: ../code}\napp: src/app.tsx\ntrailingSlash: false\nsearch: {pagePath: find}\n',
    'content/docs/a.md': '# A',
    'content/static/_headers': 'own headers',
    'content/static/index.html': 'own home',
    'code/footer.jsx': 'export const Footer = () => <footer>Own footer</footer>;',
    'code/app.tsx': `import app from '@octavo/cli/app';
      import { Footer } from '@site/src/footer';
      export default { ...app, slots: { ...app.slots, Footer } };`,
  });
  const out = buildSite(join(root, 'content'));
  expect(read(out, 'docs/a.html')).toContain('<footer>Own footer</footer>');
  expect(read(out, 'find.html')).toContain('<input');
  expect([read(out, '_headers'), read(out, 'index.html')]).toEqual(['own headers', 'own home']);
});

test('a package that is not installed gives a warning and a placeholder', () => {
  const site = writeSite({
    'docs/a.mdx': "# A\n\nimport { Chart } from 'charts';\n\n<Chart.Axis>Kept words</Chart.Axis>\n",
    'docs/c.mdx':
      "import { useTides } from '@docusaurus/theme-common';\n\n{useTides().days.map((day) => day)}\n\nStill here\n",
    'docs/b.mdx': "import Plot from 'plots';\n\nexport const n = 2;\n\n<Plot size={n * 2} />\n",
  });
  const { status, stderr } = octavo('build', site, '--no-cache');
  expect(status).toBe(0);
  expect(stderr).toMatch(/^docs\/a\.mdx:3:\d+: warning: .*"charts" \[missing-module\]/m);
  expect(stderr).toMatch(/^docs\/b\.mdx:1:\d+: warning: .*"plots" \[missing-module\]/m);
  expect(read(site, 'build/docs/a/index.html')).toMatch(/Missing component Chart\.Axis from charts<\/span>Kept words/);
  expect(read(site, 'build/docs/b/index.html')).toContain('Missing component plots from plots');
  expect(stderr).toMatch(/^docs\/c\.mdx:1:\d+: warning: "@docusaurus\/theme-common" has no useTides/m);
  expect(read(site, 'build/docs/c/index.html')).toMatch(/Missing component theme-common.*Still here/s);
  expect(octavo('build', site, '--no-cache', '--strict').status).toBe(1);
});

test.each([
  ['a syntax error', '\nexport default () => <p>;', /src\/pages\/a\.js:2:\d+: error: /],
  [
    'an import of nothing',
    "\nimport x from 'absent';\nexport default () => x;",
    /src\/pages\/a\.js:2:\d+: error: .*absent/,
  ],
  [
    'an import from outside',
    "import x from './link.txt?raw';\nexport default () => x;",
    /src\/pages\/a\.js:1:.*outside the site folder/,
  ],
  [
    'browser code',
    'export default function Wide() { return window.innerWidth; }',
    /Could not render \/a: window is not defined.*\n.*BrowserOnly/,
  ],
])('%s in a React page is explained', (_, code, message) => {
  const site = writeSite({ 'docs/a.md': '# A', 'src/pages/a.js': code, '../secret.txt': 'hidden words' });
  symlinkSync(join(site, '../secret.txt'), join(site, 'src/pages/link.txt'));
  const { status, stderr } = octavo('build', site, '--no-cache');
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(site).sort()).toEqual(['docs', 'src']);
});

test('an app without a default export is named', () => {
  const site = writeSite({ 'docs/a.md': '# A', 'octavo.yaml': 'app: app.js', 'app.js': 'export const app = {};' });
  expect(octavo('build', site, '--no-cache').stderr).toMatch(/^app\.js:1:1: error: this file has no default export/m);
});

test('an app that gives only the slots that it changes is told how to keep the others', () => {
  const site = writeSite({
    'docs/a.md': '# A',
    'octavo.yaml': 'app: app.js',
    'app.js': 'export default { slots: { Footer: () => null } };',
  });
  const { status, stderr } = octavo('build', site, '--no-cache');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/lacks .*: SkipLink, Navbar, NotFound\.\n.*app\.slots/)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('the bundle is the same at any size, and the pages are all there', () => {
  const [small, large] = [3, 700].map((count) => buildSite(writeSite(manyDocs(count)), '--no-cache'));
  expect(snapshot(join(large, '_octavo/app'))).toEqual(snapshot(join(small, '_octavo/app')));
  for (const name of Object.keys(manyDocs(700))) {
    expect(read(large, name.replace('.md', '/index.html'))).toContain(
      `The tide of page ${/(\d+)\.md/.exec(name)?.[1]}.`,
    );
  }
});

test('every link that the compiler accepts leads to a file, and to an anchor in it', () => {
  const site = join(scratch(), 'site');
  const edit = randomEdits(site, 7);
  for (let i = 0; i < 28; i++) edit();
  const { status, stderr } = octavo('build', site, '--no-cache', '--base-url', '/base/');
  expect(status, stderr).toBe(0);
  const out = join(site, 'build');
  const warnings = stderr.match(/^\S.*\[broken-.*/gm)?.join('\n') ?? '';
  let checked = 0;
  for (const page of filesIn(out).filter((name) => name.endsWith('.html'))) {
    for (const [, address] of read(out, page).matchAll(/ (?:href|src)="(\/[^"]*)"/g)) {
      const [path, anchor] = decodeURI(address).split('#');
      expect(path, page).toMatch(/^\/base\//);
      const stem = join(out, path.slice('/base/'.length));
      const file = [stem, `${stem}.html`, join(stem, 'index.html')].find(
        (name) => existsSync(name) && statSync(name).isFile(),
      );
      if (!file) expect(warnings, `${address} in ${page}`).toContain(path.split('/').pop());
      else if (anchor && !read(file).includes(` id="${anchor}"`))
        expect(warnings, `${address} in ${page}`).toContain(`#${anchor}`);
      else checked++;
    }
  }
  expect(checked).toBeGreaterThan(200);
});
