import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { codedSite } from '../../cli/coded-site.ts';
import { rawRequest } from '../../cli/request.ts';
import { expect, test } from '../../support/browser.ts';
import { type Files, parseTxtar, scratch, startServer, writeSite } from '../../support/sites.ts';

// One server for all: each test edits files of its own.
test.describe.configure({ mode: 'default' });

const CONFIG = 'title: Harbour\ncustomCss: [src/css/custom.css]\nmounts: {docs/mounted: ../mounted}\n';
/** Loading a document takes Vite hundreds of requests. */
const LOADING = { timeout: 60_000 };
const long = (word: string) => `# Long\n\n${'A paragraph.\n\n'.repeat(100)}The last ${word}.\n`;

let site: string;
let server: Awaited<ReturnType<typeof startServer>>;
const save = (files: Files) => writeSite(files, site);

test.beforeAll(async () => {
  site = writeSite(codedSite);
  save({
    'octavo.yaml': CONFIG,
    'docs/long.md': long('word'),
    'docs/draft.md': '---\ndraft: true\n---\n# Unfinished',
    'docs/partial.mdx': "import Part from './_part.md';\n\n<Part />\n",
    'docs/_part.md': 'First part',
    '../mounted/far.md': '# Far',
    '../secret.txt': 'hidden words',
    'private.txt': 'hidden words',
    'src/css/colours.css': '.deep { background: url(./large.png); }',
    'src/css/large.png': 'large picture'.repeat(1000),
  });
  symlinkSync(join(site, '../secret.txt'), join(site, 'src/link.txt'));
  server = await startServer('dev', site, '--cache-dir', scratch());
});

test.afterAll(() => {
  server.stop();
});

/** Opens a page, and returns a check that its document has not been loaded again. */
async function open(page: Page, path: string) {
  await page.goto(server.url + path);
  await expect(page.locator('main')).toBeVisible(LOADING);
  await page.evaluate(() => Object.assign(window, { original: true }));
  return async () => expect(await page.evaluate(() => 'original' in window)).toBe(true);
}

test('an edit shows in place, however it is saved', async ({ page }) => {
  const expectSameDocument = await open(page, 'docs/long');
  await page.evaluate(() => scrollTo({ top: 1500, behavior: 'instant' }));
  const file = join(site, 'docs/long.md');
  const ways = {
    directly: (text: string) => save({ 'docs/long.md': text }),
    byRenaming(text: string) {
      save({ 'docs/long.md.tmp1': text });
      renameSync(`${file}.tmp1`, file);
    },
    withBackup(text: string) {
      renameSync(file, `${file}~`);
      save({ 'docs/long.md': text });
      rmSync(`${file}~`);
    },
  };
  for (const [word, saveText] of Object.entries(ways)) {
    saveText(long(word));
    await expect(page.locator('main')).toContainText(`The last ${word}.`);
    expect(await page.evaluate(() => scrollY)).toBe(1500);
  }
  await expectSameDocument();
});

test('new, renamed and deleted files and folders show in the sidebar', async ({ page, expectedLogs }) => {
  expectedLogs.push(/404.*_octavo\/pages/); // A link may be prefetched just as its page goes.
  const expectSameDocument = await open(page, 'docs/intro');
  const link = page.getByRole('link', { name: 'Newcomer', exact: true });
  save({ 'docs/new.md': '# Newcomer' });
  await expect(link).toHaveAttribute('href', '/docs/new');
  renameSync(join(site, 'docs/new.md'), join(site, 'docs/renamed.md'));
  await expect(link).toHaveAttribute('href', '/docs/renamed');
  rmSync(join(site, 'docs/renamed.md'));
  await expect(link).toHaveCount(0);

  save({ 'docs/one/index.md': '# Newcomer' });
  await expect(link).toHaveAttribute('href', '/docs/one/');
  renameSync(join(site, 'docs/one'), join(site, 'docs/two'));
  await expect(link).toHaveAttribute('href', '/docs/two/');
  save({ 'docs/two/index.md': '# Settler' });
  await expect(page.getByRole('link', { name: 'Settler', exact: true })).toBeVisible();
  rmSync(join(site, 'docs/two'), { recursive: true });
  await expect(page.getByRole('link', { name: 'Settler' })).toHaveCount(0);
  await expectSameDocument();
});

test('the open page may vanish and come back', async ({ page, expectedLogs }) => {
  expectedLogs.push(/404/);
  await open(page, 'docs/draft');
  await expect(page.locator('h1')).toHaveText('Unfinished');
  rmSync(join(site, 'docs/draft.md'));
  await expect(page.locator('h1')).toHaveText('Page Not Found');
  save({ 'docs/draft.md': '# Back' });
  await expect(page.locator('h1')).toHaveText('Back');
});

test('partials and mounted folders are watched', async ({ page }) => {
  await open(page, 'docs/partial');
  save({ 'docs/_part.md': 'Second part' });
  await expect(page.locator('main')).toContainText('Second part');
  await open(page, 'docs/mounted/far');
  save({ '../mounted/far.md': '# Farther' });
  await expect(page.locator('h1')).toHaveText('Farther');
});

test('a shown file in a dot folder is watched, and so is an image named like a backup', async ({ page }) => {
  const pixel = (color: string) => `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" fill="${color}"/>`;
  save({
    '.github/ci.yml': 'step: first',
    'docs/x.md.svg': pixel('red'),
    'docs/shown.md': '```yaml file=../.github/ci.yml\n```\n\n![Pixel](x.md.svg)\n',
  });
  await expect.poll(async () => (await rawRequest(server.url, '/docs/shown')).status).toBe(200);
  await open(page, 'docs/shown');
  save({ '.github/ci.yml': 'step: second' });
  await expect(page.locator('main')).toContainText('step: second');
  const before = await page.getByAltText('Pixel').getAttribute('src');
  save({ 'docs/x.md.svg': pixel('blue') });
  await expect(page.getByAltText('Pixel')).not.toHaveAttribute('src', String(before));
});

test('an error shows with its file and line, and clears when it is mended', async ({ page }) => {
  const expectSameDocument = await open(page, 'docs/intro');
  save({ 'docs/broken.md': '---\ntitle: Fine\nsidebar_position: [<b>]\n---\n' });
  await expect(page.getByRole('alertdialog')).toContainText(/docs\/broken\.md:3:\d+: error: .*\[<b>\]/s);
  const second = await page.context().newPage();
  await second.goto(`${server.url}docs/intro`);
  await expect(second.getByRole('alertdialog')).toContainText('docs/broken.md:3', LOADING);
  rmSync(join(site, 'docs/broken.md'));
  for (const tab of [page, second]) {
    await expect(tab.getByRole('alertdialog')).toHaveCount(0);
    await expect(tab.locator('h1')).toHaveText('Intro');
  }
  await expectSameDocument();
});

test('a component and its CSS hot-reload, and it keeps its state', async ({ page, expectedLogs }) => {
  const expectSameDocument = await open(page, 'docs/gauge');
  await page.getByRole('button', { name: 'Level 3' }).click();
  const file = 'src/components/Gauge/index.js';
  const code = parseTxtar(codedSite)[file];
  save({ [file]: code.replace('Level', 'Depth') });
  const gauge = page.getByRole('button', { name: 'Depth 4' });
  await expect(gauge).toBeVisible();
  save({ 'src/components/Gauge/styles.module.css': '.gauge { color: rgb(1, 2, 3); }' });
  await expect(gauge).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expectSameDocument();

  expectedLogs.push(/\[vite\]|500/);
  save({ [file]: code.replace('</button>', '') });
  await expect(page.locator('vite-error-overlay')).toContainText(/Gauge\/index\.js:\d+/);
  save({ [file]: code });
  await expect(page.locator('vite-error-overlay')).toHaveCount(0);
  await expect(page.getByRole('button', { name: /Level \d/ })).toBeVisible();
});

test("a page's own JavaScript and new imports show in place", async ({ page }) => {
  const expectSameDocument = await open(page, 'docs/script');
  await expect(page.getByRole('button', { name: 'Level 42' })).toBeVisible();
  save({
    'src/flag.jsx': 'export default ({ n }) => <b>Flag {n}</b>;',
    'docs/script.mdx': "import Flag from '@site/src/flag';\n\nexport const n = 4;\n\n<Flag n={n * n} />\n",
  });
  await expect(page.locator('main')).toContainText('Flag 16');
  await expectSameDocument();
});

test('React pages work, new ones too', async ({ page, expectedLogs }) => {
  await open(page, '');
  await expect(page.locator('main svg circle')).toBeAttached();
  expectedLogs.push(/404/);
  await open(page, 'later');
  save({ 'src/pages/later.js': 'export default () => <main>A later page</main>;' });
  await expect(page.locator('main')).toHaveText('A later page', LOADING);
});

test('search finds what has just been written', async ({ page }) => {
  save({ 'docs/fresh.md': '# Fresh\n\nA zeppelin.' });
  await open(page, 'docs/intro');
  await expect(page.getByRole('link', { name: 'Fresh', exact: true }).first()).toBeVisible();
  await open(page, 'search?q=zeppelin');
  await expect(page.locator('main').getByRole('link', { name: /Fresh/ })).toBeVisible();
});

test('only the files of the site and what its code imports are handed out', async ({ page }) => {
  await open(page, '');
  const styles = await page.evaluate(() =>
    [...document.querySelectorAll('style')].map((style) => style.textContent).join(),
  );
  for (const name of ['wave', 'large']) {
    const address = new RegExp(`url\\(["']?([^"')]+${name}\\.png)`).exec(styles)?.[1] ?? '';
    expect((await rawRequest(server.url, address)).text).toContain('picture');
  }
  const hidden = ['../secret.txt', 'private.txt', 'src/link.txt'].map((name) => join(site, name));
  const paths = hidden.flatMap((file) =>
    ['/@fs', '/_octavo/dev/@fs', '/_octavo/dev/@id/', '/_octavo/dev'].map((at) => at + file),
  );
  for (const path of [...paths, '/private.txt', '/../secret.txt', '/_octavo/../private.txt', '/_octavo/app.json']) {
    for (const query of ['', '?raw', '?import&raw']) {
      const { status, text } = await rawRequest(server.url, path + query);
      expect([400, 404], path + query).toContain(status);
      expect(text).not.toContain('hidden words');
    }
  }
  expect((await rawRequest(server.url, '/', { headers: { host: 'example.org' } })).status).toBe(403);
});

test('the configuration may change, even its mounts and its base URL', async ({ page, expectedLogs }) => {
  const expectSameDocument = await open(page, 'docs/intro');
  save({ 'octavo.yaml': CONFIG.replace('Harbour', 'Marina') });
  await expect(page).toHaveTitle('Intro | Marina');
  await expectSameDocument();

  expectedLogs.push(/404|WebSocket/);
  save({ '../other/near.md': '# Near', 'octavo.yaml': CONFIG.replace('../mounted', '../other') });
  await expect(page).toHaveTitle('Intro | Harbour', LOADING);
  await open(page, 'docs/mounted/near');
  save({ '../other/near.md': '# Nearer' });
  await expect(page.locator('h1')).toHaveText('Nearer');

  await open(page, 'docs/intro');
  save({ 'octavo.yaml': `${CONFIG}baseUrl: /manual/\n` });
  await expect(page).toHaveURL(`${server.url}manual/docs/intro`, LOADING);
  await expect(page.locator('h1')).toHaveText('Intro', LOADING);
  save({ 'octavo.yaml': CONFIG });
  await expect(page).toHaveURL(`${server.url}docs/intro`, LOADING);
});

test('a page that is still loading when the head changes is loaded again', async ({ page, context }) => {
  await open(page, 'docs/intro');
  const late = await context.newPage();
  let letConnect = () => {};
  const changed = new Promise<void>((resolve) => {
    letConnect = resolve;
  });
  await late.route(/\.[jt]s(\?|$)|@vite/, (route) => changed.then(() => route.continue()));
  await late.goto(`${server.url}docs/intro`, { waitUntil: 'commit' });
  save({ 'octavo.yaml': `${CONFIG}colorMode: {defaultMode: dark}\n` });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark', LOADING);
  letConnect();
  await expect(late.locator('html')).toHaveAttribute('data-theme', 'dark', LOADING);
  await expect(late.locator('head script[data-mode]')).toHaveAttribute('data-mode', 'dark', LOADING);
  save({ 'octavo.yaml': CONFIG });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light', LOADING);
});

test('a site that starts with errors shows once they are mended, with --poll too', async ({ page, expectedLogs }) => {
  expectedLogs.push(/500|404/);
  const broken = writeSite({ 'octavo.yaml': 'titel: Harbour\n', 'docs/a.md': '# Alpha' });
  const own = await startServer('dev', broken, '--poll', '--cache-dir', scratch());
  try {
    await page.goto(`${own.url}docs/a`);
    await expect(page.locator('body')).toContainText('octavo.yaml:1:1: error');
    writeSite({ 'octavo.yaml': 'title: Harbour\n' }, broken);
    await expect(page.locator('h1')).toHaveText('Alpha', LOADING);
  } finally {
    own.stop();
  }
});
