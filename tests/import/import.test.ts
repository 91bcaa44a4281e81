import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { buildSite, octavo, octavoc, parseTxtar, scratch, writeSite } from '../support/sites.ts';

const fixture = (name: string) => parseTxtar(readFileSync(new URL(`fixtures/${name}.txtar`, import.meta.url), 'utf8'));
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

function contentsOf(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name.replaceAll('\\', '/'), read(folder, name)]));
}

function imported(files: Record<string, string>, subfolder = '.') {
  const root = writeSite(files);
  const site = join(root, subfolder);
  const { status, stdout, stderr } = octavo('import', site, '--no-build');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return { root, site, stdout, config: parse(read(site, 'octavo.yaml')) };
}

const sitemapOf = (...urls: string[]) => {
  const entries = urls.map((url) => `<url><loc>${url}</loc></url>`).join('\n');
  return join(writeSite({ 'sitemap.xml': `<urlset>${entries}</urlset>` }), 'sitemap.xml');
};

describe('a configuration is converted, and the rest is listed', () => {
  test.each([
    ['commonjs', '.'],
    ['module', '.'],
    ['typescript', '.'],
    ['async', 'website'],
    ['large', '.'],
  ])('%s', async (name, subfolder) => {
    const files = fixture(name);
    const { root, site, stdout } = imported(files, subfolder);
    const after = contentsOf(root);
    expect(after).toMatchObject(files);

    const added = Object.entries(after).filter(([file]) => !(file in files));
    const outcome = [stdout, ...added.sort().map(([file, text]) => `-- ${file} --\n${text}`)].join('');
    await expect(outcome).toMatchFileSnapshot(`fixtures/${name}.expected.txt`);
    const found: { code: string }[] = JSON.parse(octavoc('check', site, '--format', 'json').stdout);
    // The large site has a link to a page of a plugin.
    const expected = ['needs-node', ...(name === 'large' ? ['broken-link'] : [])];
    expect(found.filter(({ code }) => !expected.includes(code))).toEqual([]);
  });
});

test('an imported site builds with its React pages, styles, components and Root', () => {
  const out = buildSite(imported(fixture('module')).site, '--strict');
  const home = read(out, 'index.html');
  expect(home).toContain('Seen from afar</h1>');
  expect(home).toMatch(/<svg[^>]*role="img"[^>]*><title>A lamp/);
  expect(home).toContain('<div id="keeper">');

  const doc = read(out, 'docs/lamp/index.html');
  expect(doc).toContain('<mark>bright</mark>');
  expect(doc).toContain('<span style="color:green">green</span>');
  expect(doc).toContain('<table data-ruled');
  expect(doc).toContain('<aside>/docs/lamp in Next, of 1<img src="/img/lamp.svg"');
  expect(doc).toMatch(/<a [^>]*href="\/blog"[^>]*><strong>Log<\/strong>/);

  const styles = Object.entries(contentsOf(out)).filter(([name]) => name.endsWith('.css'));
  expect(styles.join()).toContain('.hero--primary');
  expect(styles.join()).toContain('#1f6f4a');
});

test('--sitemap names each URL that the new site lacks, also after the import', () => {
  const site = writeSite(fixture('commonjs'));
  const kept = ['intro', 'intro/', 'boats/%C3%A9t%C3%A9', 'start', 'ships/skiff', 'chart.html'];
  kept.push('de/intro', 'de/ships/skiff', 'news');
  const lost = ['api/', 'es/intro', 'a&b'];
  const urls = [...kept, ...lost].map((path) => `https://old.example.org/manual/${path.replace('&', '&amp;')}`);
  for (const opening of ['Wrote api-sidebars.yaml, ', 'octavo.yaml exists already']) {
    const { stdout, status } = octavo('import', site, '--no-build', '--sitemap', sitemapOf(...urls));
    expect(status).toBe(0);
    expect(stdout).toContain(opening);
    expect(stdout).toContain("lacks 3 of the sitemap's 12 URLs");
    expect(stdout.match(/(?<=old\.example\.org\/manual\/).*/g)).toEqual(lost);
  }
});

test('the empty blog and the OpenSearch description of an old build keep their URLs', () => {
  const algolia = { appId: 'A', apiKey: 'K', indexName: 'i' };
  const config = { title: 'Nets & Pots', url: 'https://example.org', baseUrl: '/n/', themeConfig: { algolia } };
  const { site, stdout } = imported({
    'docusaurus.config.js': `export default ${JSON.stringify({ ...config, presets: ['classic'] })};`,
    'docs/intro.md': '# Intro\n',
    'build/404.html': '<meta name="generator" content="Docusaurus v3.9.0">',
    'build/blog/index.html': '',
  });
  expect(stdout).toContain('The new site has all 1 URLs');
  expect(readFileSync(join(site, 'static/opensearch.xml'), 'utf8')).toMatch(
    /Nets &#38; Pots.*"https:\/\/example\.org\/n\/search\?q=\{searchTerms\}"/s,
  );
  expect(readFileSync(join(site, 'octavo.yaml'), 'utf8')).toContain('href: /n/opensearch.xml');
});

test.each([undefined, true, false])('fromExtensions puts no redirect in the way of a page (%s)', (trailingSlash) => {
  const plugins = [['@docusaurus/plugin-client-redirects', { fromExtensions: ['html', 'htm'] }]];
  const { site } = imported({
    'docusaurus.config.js': `export default ${JSON.stringify({ trailingSlash, presets: [['classic', {}]], plugins })};`,
    'docs/intro.md': '# Intro\n',
    'docs/guide/index.md': '# Guide\n',
    ...(trailingSlash !== false && { 'src/pages/404.md': '# Lost\n' }),
  });
  expect(octavoc('check', site, '--strict')).toMatchObject({ status: 0, stderr: '' });
  const { routes } = JSON.parse(octavoc('list', site).stdout);
  expect(routes).toContain(trailingSlash ? '/docs/intro.htm/' : '/docs/intro.htm');
});

describe('no file is overwritten', () => {
  test('octavo.yaml', () => {
    const files = { ...fixture('module'), 'octavo.yaml': 'title: Mine\n' };
    const site = writeSite(files);
    expect(octavo('import', site)).toMatchObject({ status: 2, stderr: expect.stringContaining('exists already') });
    expect(contentsOf(site)).toEqual(files);
  });

  test('sidebars.yaml', () => {
    const { site, config } = imported({ ...fixture('module'), 'sidebars.yaml': 'mine: []\n' });
    expect(read(site, 'sidebars.yaml')).toBe('mine: []\n');
    expect(parse(read(site, config.docs.sidebars))).toHaveProperty('main');
  });
});

test('sidebars are converted in a site with no configuration', () => {
  const { site } = imported({ 'docs/a.md': '# A\n', 'sidebars.js': 'module.exports = { main: ["a"] };' });
  expect(parse(read(site, 'sidebars.yaml'))).toEqual({ main: ['a'] });
});

test('installed packages are used', () => {
  const { config } = imported({
    'node_modules/harbour-name/index.js': 'exports.name = "Brest";',
    'docusaurus.config.cjs': 'module.exports = { title: require("harbour-name").name };',
  });
  expect(config.title).toBe('Brest');
});

test('an editUrl that treats some files apart keeps the common case, and says so', () => {
  const editUrl =
    '({ docPath }) => "https://example.org/" + (docPath.startsWith("api/") ? "code/" : "docs/") + docPath';
  const { config, stdout } = imported({
    'docusaurus.config.js': `export default { presets: [['classic', { docs: { editUrl: ${editUrl} } }]] };`,
    'docs/a.md': '# A\n',
    'docs/api/b.md': '# B\n',
  });
  expect(config.docs.editUrl).toBe('https://example.org/docs/{docPath}');
  expect(stdout).toContain('differs for 1 of 2 files, such as docs/api/b.md');
});

test.each([
  ['no configuration', { 'docs/a.md': '' }, 2, /has no docusaurus\.config/],
  ['a syntax error', { 'docusaurus.config.js': 'export default {\n  title: ,\n};' }, 1, /docusaurus\.config\.js:2/],
  ['a throw', { 'docusaurus.config.js': 'throw new Error("set TOKEN");' }, 1, /could not be evaluated.*set TOKEN/],
  ['no object', { 'docusaurus.config.js': 'export default 3;' }, 1, /exports no configuration/],
  [
    'missing sidebars',
    { 'docusaurus.config.js': 'export default { presets: [["classic", { docs: { sidebarPath: "gone.js" } }]] };' },
    1,
    /gone\.js could not be evaluated/,
  ],
])('%s is explained, and nothing is written', (_, files, status, message) => {
  const site = writeSite(files);
  expect(octavo('import', site)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(contentsOf(site)).toEqual(files);
});

describe('init', () => {
  test('gives a site without a warning', () => {
    const site = join(scratch(), 'new', 'site');
    expect(octavo('init', site).status).toBe(0);
    expect(existsSync(join(site, '.gitignore'))).toBe(true);
    expect(octavoc('check', site, '--strict')).toMatchObject({ status: 0 });
  });

  test('writes nothing if a file is in the way', () => {
    const site = writeSite({ 'docs/welcome.md': 'Mine' });
    expect(octavo('init', site)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('welcome.md exists already'),
    });
    expect(contentsOf(site)).toEqual({ 'docs/welcome.md': 'Mine' });
  });
});
