import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { octavo, octavoc, scratch, writeSite } from '../support/sites.ts';
import { read, snapshot } from './output.ts';

const files = `
-- octavo.yaml --
url: https://example.org
baseUrl: /sea/
i18n: {locales: [en, fr]}
contentSecurityPolicy: true
plugins:
  - [tides, {port: Brest}]
  - ./plugins/stamp.cjs
-- docs/intro.md --
# Intro

See [the table](./table.md) and [the chart](/chart).
-- static/old.txt --
-- src/Chart.jsx --
import useGlobalData from '@docusaurus/useGlobalData';
export default ({ words, nested, unit }) => <main>{[words.tide, nested.all[0].tide, unit, useGlobalData().stamp.default].join('|')}</main>;
-- node_modules/tides/package.json --
{ "type": "module", "exports": "./index.js" }
-- node_modules/tides/index.js --
export default async ({ i18n, baseUrl }, { port }) => ({
  name: 'tides',
  loadContent: () => ({ tide: (i18n.currentLocale === 'fr' ? 'marée de ' : 'tide of ') + port }),
  generatePages: ({ content }) => [{ file: 'docs/table.md', content: '# The table\\n\\nThe ' + content.tide }],
  async contentLoaded({ content, actions }) {
    const words = await actions.createData('words.json', JSON.stringify(content));
    const modules = { words, nested: { all: [{ __import: true, path: words }] } };
    actions.addRoute({ path: baseUrl + 'chart', component: '@site/src/Chart.jsx', modules, props: { unit: 'm' } });
  },
  injectHtmlTags: () => ({
    headTags: [{ tagName: 'meta', attributes: { name: 'port', content: '"' + port } }],
    preBodyTags: '<div id="before">a</div>',
    postBodyTags: ['<script src="https://counter.example/c.js" async></script>'],
  }),
  getClientModules: () => ['./gauge.js'],
  configureWebpack() {},
});
-- node_modules/tides/gauge.js --
globalThis.gauge = 'the gauge is up';
-- plugins/stamp.cjs --
const fs = require('node:fs');
module.exports = () => ({
  name: 'stamp',
  allContentLoaded: ({ allContent, actions }) => actions.setGlobalData('seen ' + allContent.tides.default.tide),
  postBuild({ outDir, routesPaths }) {
    if (process.env.STAMP === 'none') return;
    fs.appendFileSync(outDir + '/docs/intro/index.html', '<!--stamp-->');
    fs.writeFileSync(outDir + '/routes.txt', routesPaths.join(' ') + fs.existsSync(outDir + '/sitemap.xml'));
    fs.rmSync(outDir + '/old.txt', { force: true });
    if (process.env.STAMP === 'fail') throw new Error('out of ink');
  },
});
`;

afterEach(() => void vi.unstubAllEnvs());

describe('a site with plugins', () => {
  const [site, out, cache] = [writeSite(files), join(scratch(), 'out'), scratch()];
  const build = () => octavo('build', site, '--out', out, '--cache-dir', cache);
  let first: ReturnType<typeof build>;
  beforeAll(() => {
    first = build();
    expect(first.status, first.stderr).toBe(0);
  });

  test('warns of a hook that is not run, and of nothing else', () => {
    expect(first.stderr.match(/warning: .*/g)).toEqual([
      'warning: the plugin "tides" has the hook configureWebpack, which Octavo does not run [unsupported-hook]',
    ]);
    expect(first.stderr).toContain('octavo.yaml:6:5');
  });

  test('gives a route its modules, props and global data in each locale', () => {
    expect(read(out, 'chart/index.html')).toContain('tide of Brest|tide of Brest|m|seen tide of Brest');
    expect(read(out, 'fr/chart/index.html')).toContain('marée de Brest|marée de Brest|m|seen marée de Brest');
    expect(read(out, 'fr/sitemap.xml')).toContain('https://example.org/sea/fr/chart');
  });

  test('treats a generated page as any other', () => {
    expect(read(out, 'docs/table/index.html')).toContain('The tide of Brest');
    expect(read(out, 'fr/docs/table/index.html')).toContain('The marée de Brest');
    expect(read(out, 'docs/intro/index.html')).toMatch(/href="\/sea\/docs\/table"[^>]*>(<[^>]+>)*The table/);
    expect(read(out, 'sitemap.xml')).toContain('/sea/docs/table');
    expect(readdirSync(join(site, 'docs'))).toEqual(['intro.md']);
  });

  test('injects tags, and allows their scripts', () => {
    const html = read(out, 'docs/table/index.html');
    expect(html).toMatch(/<meta content="&quot;Brest" name="port".*<body[^>]*><div id="before">a<\/div>/s);
    expect(html).toContain('<script async src="https://counter.example/c.js"></script></body>');
    expect(read(out, '_headers')).toContain('https://counter.example');
  });

  test('bundles a client module, which is named from the folder of its plugin', () => {
    const entry = /<script type="module" src="\/sea\/([^"]+)"/.exec(read(out, 'docs/intro/index.html'))?.[1] ?? '';
    expect(read(out, entry)).toContain('the gauge is up');
  });

  test('publishes what postBuild does, once, and only if it succeeds', () => {
    expect(read(out, 'fr/routes.txt')).toMatch(/\/sea\/fr\/chart \/sea\/fr\/docs\/intro .*true$/);
    expect(read(out, 'docs/intro/index.html')).toMatch(/<\/html>\n<!--stamp-->$/);
    expect(existsSync(join(out, 'old.txt'))).toBe(false);
    const before = snapshot(out);

    vi.stubEnv('STAMP', 'fail');
    const failed = build();
    expect(failed.stderr).toContain('"./plugins/stamp.cjs" failed in postBuild, for the locale en: out of ink');
    expect([failed.status, snapshot(out)]).toEqual([1, before]);

    vi.stubEnv('STAMP', 'again');
    expect(build().stdout).toMatch(/bundle .* unchanged/);
    expect(snapshot(out)).toEqual(before);

    vi.stubEnv('STAMP', 'none');
    expect(build().status).toBe(0);
    expect(read(out, 'docs/intro/index.html')).not.toContain('<!--stamp-->');
    expect(['old.txt', 'routes.txt'].map((name) => existsSync(join(out, name)))).toEqual([true, false]);
  });

  test('needs Node', () => {
    const { status, stderr } = octavoc('check', site);
    expect(status).toBe(1);
    expect(stderr).toMatch(/octavo.yaml:6:5: error: the plugin "tides" needs Node.*\[needs-node\]/);
  });
});

const withHooks = (hooks: string) => `export default () => ({ name: 'p', ${hooks} });`;

test.each([
  ['is missing', undefined, 'cannot find the plugin "./p.mjs"'],
  ['returns no hooks', 'export default () => 1;', '"./p.mjs" failed in its function: it must return an object'],
  ['throws', withHooks('loadContent() { throw new Error("no key"); }'), '"./p.mjs" failed in loadContent: no key'],
  ['exits', withHooks('contentLoaded() { process.exit(0); }'), 'in contentLoaded: it called process.exit(0)'],
  ['waits for ever', withHooks('loadContent: () => new Promise(() => {})'), 'in loadContent: it waits for a promise'],
  ['loops', withHooks('loadContent() { for (;;); }'), 'it has not finished within the limit of 3 seconds'],
  ['adds no route', withHooks('contentLoaded: ({ actions }) => actions.addRoute({})'), 'a route needs a path'],
  ['returns no pages', withHooks('generatePages: () => "a"'), 'in generatePages: it must return a list'],
  ['replaces a page', withHooks('generatePages: () => [{ file: "docs/a.md", content: "" }]'), 'take the place of'],
  ['misplaces a page', withHooks('generatePages: () => [{ file: "../b.md", content: "" }]'), 'not a Markdown file in'],
])('a plugin that %s fails the build', (kind, code, message) => {
  if (kind === 'loops') vi.stubEnv('OCTAVO_HOOK_TIMEOUT', '3');
  const site = writeSite({ 'octavo.yaml': 'plugins: [./p.mjs]', 'docs/a.md': '# A', ...(code && { 'p.mjs': code }) });
  const { status, stderr } = octavo('build', site, '--no-cache');
  expect(stderr).toContain(message);
  expect(stderr).toContain('octavo.yaml:1:11: error: ');
  expect([status, existsSync(join(site, 'build'))]).toEqual([1, false]);
});
