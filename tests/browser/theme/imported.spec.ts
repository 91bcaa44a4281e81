import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../../support/browser.ts';
import { buildSite, octavo, octavoc, scratch, startServer, writeSite } from '../../support/sites.ts';

/** Takes the place of Google's scripts. Like them, it reads what was queued, and the title as each command comes. */
const STAND_IN = `{
  const queue = document.currentScript.src.includes('analytics.js') ? ga.q : dataLayer;
  (window.loaded ??= []).push(document.currentScript.src);
  window.counted ??= [];
  if (!Object.hasOwn(queue, 'push')) {
    queue.push = (entry) => counted.push([...(entry.event ? [entry.event] : entry), document.title]);
    for (const entry of queue) queue.push(entry);
  }
}`;

let site: string;
let server: Awaited<ReturnType<typeof startServer>>;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  site = writeSite(readFileSync(new URL('../../import/fixtures/looks.txtar', import.meta.url), 'utf8'));
  expect(octavo('import', site, '--no-build').stdout).not.toContain('to do');
  appendFileSync(join(site, 'octavo.yaml'), 'contentSecurityPolicy: true\n');
  server = await startServer('serve', buildSite(site, '--strict'), '--csp');
});
test.afterAll(() => {
  server?.stop();
});
test.beforeEach(async ({ context, expectedLogs }) => {
  // The browser answers these itself, so nothing leaves it.
  const google = /https:\/\/www\.(googletagmanager|google-analytics)\.com\//;
  expectedLogs.push(new RegExp(`^request to ${google.source}`));
  await context.route(google, (route) => route.fulfill({ contentType: 'text/javascript', body: STAND_IN }));
});

test('each page view is counted once, with its path and title', async ({ page }) => {
  const take = () => page.evaluate<unknown[][]>('counted.splice(0)');
  await page.goto(`${server.url}docs/intro`);
  await expect(page.locator('html')).toHaveAttribute('data-has-hydrated', 'true');
  expect((await page.evaluate<string[]>('loaded')).sort()).toEqual([
    'https://www.google-analytics.com/analytics.js',
    'https://www.googletagmanager.com/gtag/js?id=G-ONE',
    'https://www.googletagmanager.com/gtm.js?id=GTM-BOX',
  ]);
  const first = (await take()).map((command) => command.slice(0, -1)).filter(([name]) => name !== 'js');
  const config = (id: string) => ['config', id, { anonymize_ip: true }];
  expect(first.sort()).toEqual([
    config('G-ONE'),
    config('G-TWO'),
    ['create', 'UA-1-1', 'auto'],
    ['gtm.js'],
    ['send', 'pageview'],
  ]);

  async function expectView(path: string, title: string) {
    // The page's policy forbids the eval that waitForFunction polls with.
    await expect.poll(() => page.evaluate('counted.length')).toBeGreaterThan(0);
    const commands = [
      ['set', 'page_path', path],
      ['event', 'page_view'],
      ['set', 'page', path],
      ['send', 'pageview'],
    ];
    expect(await take()).toEqual(commands.map((command) => [...command, title]));
  }
  await page.getByRole('link', { name: 'the tides' }).click();
  await expectView('/docs/tides', 'Tides | Harbour');
  await page.goBack();
  await expectView('/docs/intro', 'Intro | Harbour');
});

test('a preview counts nothing', () => {
  const siteFile = (...flags: string[]) => {
    const out = join(scratch(), 'manifest');
    expect(octavoc('compile', site, '--out', out, ...flags).status).toBe(0);
    return readFileSync(join(out, 'site.json'), 'utf8');
  };
  expect(siteFile()).toContain('G-ONE');
  expect(siteFile('--drafts')).not.toContain('google');
});

test('the bars, the type and the code keep their colours, and can be read', async ({ page }) => {
  await page.goto(`${server.url}docs/intro`);
  await expect(page.locator('html')).toHaveAttribute('data-has-hydrated', 'true');
  await expect(page.locator('.oc-footer')).toHaveCSS('background-color', 'rgb(32, 16, 8)');
  await expect(page.locator('.oc-code').getByText('const', { exact: true })).toHaveCSS('color', 'rgb(255, 170, 0)');
  await expect(page.locator('h1')).toHaveCSS('font-family', /sans-serif$/);
  for (const [bar, code] of [
    ['rgb(20, 80, 140)', 'rgb(16, 32, 48)'],
    ['rgb(153, 204, 255)', 'rgb(0, 0, 16)'],
  ]) {
    await expect(page.locator('.oc-navbar')).toHaveCSS('background-color', bar);
    await expect(page.locator('.oc-code')).toHaveCSS('background-color', code);
    await page.locator('.oc-navbar').getByText('More').hover();
    await expect(page.locator('.oc-dropdown-menu').getByText('Tides')).toBeVisible();
    expect((await new AxeBuilder({ page }).withRules('color-contrast').analyze()).violations).toEqual([]);
    await page.locator('.oc-color-toggle').click();
  }
});

test('code in an admonition has the ground of the Prism theme too', async ({ page }) => {
  await page.goto(`${server.url}docs/tides`);
  await expect(page.locator('.oc-code')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
});
