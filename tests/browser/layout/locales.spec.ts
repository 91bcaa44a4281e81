import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base, expect } from '../../support/browser.ts';
import { FRENCH_INTRO, kiln, scatteredKiln } from '../../support/kiln.ts';
import { buildSite, scratch, startServer, writeSite } from '../../support/sites.ts';

const test = base.extend({
  baseURL: async ({ serveSite }, use) => use(await serveSite(kiln())),
});

const hydrated = (page: Page) => expect(page.locator('html')).toHaveAttribute('data-has-hydrated', 'true');
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

async function visit(page: Page, address: string) {
  await page.goto(address);
  await hydrated(page);
}

/** The menu is shut, so its links have no role. */
const localeHrefs = (page: Page) =>
  page.locator('.oc-locale-dropdown a[lang]').evaluateAll((links) => links.map((a) => a.getAttribute('href')));

function watchRequests(page: Page) {
  const paths: string[] = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  return paths;
}

test('the dropdown leads to the same page in another locale, and Back returns', async ({ page }) => {
  await visit(page, '/docs/glaze');
  await link(page, 'back to the start').click();
  await expect(page.locator('link[hreflang=fr]')).toHaveAttribute('href', 'https://example.org/fr/docs/debut');

  await visit(page, '/docs/intro?kind=a%20b&raw#heat');
  await page.getByRole('button', { name: 'English' }).click();
  const menu = page.locator('.oc-locale-dropdown .oc-dropdown-menu');
  await expect(menu.locator('> *')).toHaveText(['Pick one', 'English', 'Français', 'العربية', 'Help translate']);
  await expect(menu.locator('[aria-current]')).toHaveText('English');
  await expect(link(page, 'العربية')).toHaveAttribute('lang', 'ar');
  await link(page, 'Français').click();
  await expect(page).toHaveURL('/fr/docs/debut?kind=a%20b&raw#heat');
  await hydrated(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');

  await link(page, 'la glaçure').click();
  await expect(page.locator('article')).toHaveAttribute('lang', 'en');
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', 'https://example.org/docs/glaze');
  await expect(page.getByAltText('A pot')).toHaveJSProperty('naturalWidth', 30);
  await page.goBack();
  await expect(heading(page)).toHaveText('Début');
  await expect(page.locator('article')).not.toHaveAttribute('lang');
  await page.goBack();
  await expect(heading(page)).toHaveText('Intro');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('a page with no counterpart leads to the home pages', async ({ page, expectedLogs }) => {
  await visit(page, '/fr/blog/tags/poteries?a=1');
  expect((await localeHrefs(page))[1]).toBe('/fr/blog/tags/poteries?a=1');
  expectedLogs.push(/404/);
  await visit(page, '/fr/none?a=1#b');
  expect(await localeHrefs(page)).toEqual(['/', '/fr/', '/ar/']);
});

test('the menu of a phone lists the locales', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await visit(page, '/');
  await page.locator('.oc-menu-button').click();
  await page.getByRole('button', { name: 'Languages' }).click();
  await link(page, 'العربية').click();
  await expect(page).toHaveURL('/ar/');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
});

test('a link into another locale is not prefetched, and loads a document', async ({ page }) => {
  const requests = watchRequests(page);
  await visit(page, '/docs/intro');
  await link(page, 'in French').hover();
  await expect.poll(() => requests).toContain('/_octavo/pages/docs/glaze.json');
  await link(page, 'in French').click();
  await expect(heading(page)).toHaveText('Début');
  expect(requests.filter((path) => path.includes('debut'))).toEqual(['/fr/docs/debut']);
});

test('a React page knows its locale, and finds the shared files', async ({ page }) => {
  await visit(page, '/ar/');
  await expect(heading(page)).toHaveText('Welcome');
  await expect(page.locator('#i18n')).toHaveText('ar en en,fr,ar rtl');
  await visit(page, '/fr/docs/debut');
  await page.locator('.oc-logo').click();
  await expect(heading(page)).toHaveText('Bienvenue');
  await expect(page.getByAltText('Logo')).toHaveAttribute('src', '/img/logo.svg');
  await expect(page.getByAltText('Chart')).toHaveAttribute('src', '/docs/chart.svg');
  await expect(link(page, 'To glaze')).toHaveAttribute('href', '/fr/docs/glaze');
  await expect(link(page, 'To the manual')).toHaveAttribute('href', '/manual.txt');
  await expect(link(page, 'To the plan')).toHaveAttribute('href', /^\/_octavo\/app\/plan-/);
});

test('each collection has its own version, in the navbar and in search', async ({ page }) => {
  await visit(page, '/api/fire');
  await page.locator('button.api-versions').click();
  await link(page, 'Next').click();
  await expect(page).toHaveURL('/api/next/fire');
  await link(page, 'Guide').click();
  await expect(page).toHaveURL('/docs/intro');
  await expect(link(page, 'API')).toHaveAttribute('href', '/api/next/fire');
  await expect(link(page, 'API')).not.toHaveAttribute('aria-current');
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ 'docs-preferred-version-api': 'current' });

  const found = async () =>
    (await page.locator('main li a').evaluateAll((links) => links.map((a: HTMLAnchorElement) => a.pathname))).sort();
  await visit(page, '/search?q=clay');
  await expect.poll(found).toEqual(['/api/next/fire', '/docs/glaze', '/docs/intro']);
  await page.getByRole('combobox', { name: 'Version of api' }).selectOption('1.0');
  await expect.poll(found).toEqual(['/api/fire', '/docs/glaze', '/docs/intro']);
  await page.getByRole('combobox', { name: 'Version', exact: true }).selectOption('2.0');
  await expect.poll(found).toEqual(['/api/fire', '/docs/2.0/intro']);

  const requests = watchRequests(page);
  await visit(page, '/fr/search?q=terre&version=current');
  await expect.poll(found).toEqual(['/fr/docs/debut']);
  expect(requests.filter((path) => path.endsWith('.json') && !path.startsWith('/fr/_octavo/'))).toEqual([]);
});

test('each blog has its own title and links', async ({ page }) => {
  for (const [path, title] of Object.entries({ '/fr/news': 'Nouvelles', '/blog': 'Blog' })) {
    await visit(page, path);
    await expect(heading(page)).toHaveText(title);
    const hrefs = await page
      .locator('.oc-page-side a')
      .evaluateAll((links) => links.map((a) => a.getAttribute('href')));
    expect(hrefs).toContain(`${path}/archive`);
    expect(hrefs.filter((href) => !href.startsWith(path))).toEqual([]);
  }
});

test('locales at addresses of their own load the bundle from there', async ({ page }) => {
  const out = buildSite(writeSite(scatteredKiln()));
  const servers = await Promise.all([out, join(out, 'fr')].map((dir) => startServer('serve', dir)));
  try {
    await page.goto(new URL('..', servers[0].url).href);
    await expect(page).toHaveURL(servers[0].url);
    for (const [home, files] of [
      [new URL('../arabic/', servers[0].url).href, '/manual/en/'],
      [servers[1].url, '/'],
    ]) {
      await visit(page, `${home}docs/glaze`);
      await page.locator('.oc-logo').click();
      await expect(page.getByAltText('Logo')).toHaveAttribute('src', `${files}img/logo.svg`);
      await expect(link(page, 'To the plan')).toHaveAttribute('href', new RegExp(`^${files}_octavo/app/plan-`));
      await expect(page.locator('main')).toHaveCSS(
        'background-image',
        `url("${new URL(`${files}img/logo.svg`, home)}")`,
      );
    }
    expect(await localeHrefs(page)).toEqual([
      'https://example.org/manual/en/',
      '/',
      'https://example.org/manual/arabic/',
    ]);
    await expect(page.locator('.oc-locale-dropdown a[target]')).toHaveCount(0);
  } finally {
    for (const server of servers) server.stop();
  }
});

test('a preview shows every locale, and an edit to a translation', async ({ page }) => {
  const site = writeSite(kiln());
  const server = await startServer('dev', site, '--cache-dir', scratch());
  try {
    await page.goto(server.url);
    await page.getByRole('button', { name: 'English' }).click({ timeout: 60_000 });
    await link(page, 'Français').click();
    await expect(heading(page)).toHaveText('Bienvenue');
    await expect(page.getByAltText('Logo')).toHaveJSProperty('naturalWidth', 20);
    await link(page, 'Guide').click();
    await expect(heading(page)).toHaveText('Début');
    writeFileSync(join(site, FRENCH_INTRO), kiln()[FRENCH_INTRO].replace('durcit', 'cuit'));
    await expect(page.locator('article')).toContainText('Un four cuit');
  } finally {
    server.stop();
  }
});
