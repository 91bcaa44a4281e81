import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { screenshot } from '../../support/photos.ts';
import { test as base, expect, fixture, MOBILE, visit } from './sites.ts';

const test = base.extend<object, { site: string }>({
  site: [
    async ({ serveSite }, use) => {
      const images = { 'docs/chart.png': await screenshot(2000, 1000), 'docs/buoy.png': await screenshot(60, 60) };
      await use(await serveSite({ ...fixture('media'), ...images }));
    },
    { scope: 'worker' },
  ],
});

const diagram = (page: Page) => page.getByRole('group', { name: 'Diagram' });
const labelColor = (page: Page) =>
  diagram(page)
    .getByText('Flood')
    .evaluate((label) => getComputedStyle(label)[label instanceof SVGElement ? 'fill' : 'color']);

test('a diagram follows the colour mode, and is light on paper', async ({ page, site }) => {
  await visit(page, `${site}docs/tides`);
  await expect(diagram(page)).toContainText('Flood');
  const inLight = await labelColor(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => labelColor(page)).not.toBe(inLight);
  await page.emulateMedia({ media: 'print' });
  expect(await labelColor(page)).toBe(inLight);
});

test('a bad diagram shows its mistake above its source', async ({ page, site }) => {
  await visit(page, `${site}docs/tides`);
  const bad = page.getByRole('figure', { name: 'Unfinished' });
  await expect(bad.getByRole('note')).toContainText(/This diagram could not be drawn\..*line \d/is);
  await expect(bad.locator('pre')).toHaveText('flowchart LR\n  Ebb --> [[');
});

test('formulas are typeset wherever they stand, and search shows their TeX', async ({ page, site }) => {
  await visit(page, `${site}docs/tides`);
  for (const place of ['.oc-prose > * h2', '.oc-page-toc', '[role=tabpanel]']) {
    await expect(page.locator(`${place} .katex-html .mathnormal`)).toHaveCSS('font-family', 'KaTeX_Math');
  }
  await page.getByRole('button', { name: /search/i }).click();
  await page.getByRole('combobox').fill('springs');
  await expect(page.getByRole('option').first()).toContainText(
    'The range is h = \\frac{a}{b} at springs, for $5 or $6.',
  );
});

test('an image loads at the width of the page, and can be enlarged', async ({ page, site }) => {
  await page.setViewportSize(MOBILE);
  await visit(page, `${site}plain`);
  await page.getByRole('link', { name: 'the tides' }).click();
  const chart = page.getByRole('main').getByRole('img', { name: 'Chart', exact: true });
  await chart.scrollIntoViewIfNeeded();
  await expect.poll(() => chart.evaluate((image: HTMLImageElement) => image.currentSrc)).toMatch(/-400\.webp$/);
  await expect(chart).toHaveCSS('cursor', 'zoom-in');
  await expect(page.locator('[data-oc-enlargeable]')).toHaveCount(1);

  const dialog = page.getByRole('dialog', { name: 'Chart' });
  await chart.press('Enter');
  await expect(dialog.getByRole('img')).toHaveJSProperty('naturalWidth', 2000);
  await expect(dialog.getByRole('img')).toHaveCSS('width', '2000px');
  await dialog.getByRole('button', { name: 'Actual size' }).click();
  await expect(dialog.getByRole('img')).toHaveCSS('width', `${MOBILE.width}px`);
  await page.keyboard.press('Escape');
  await expect(chart).toBeFocused();

  await expect(page.locator('dialog')).toHaveCount(0);
  await chart.click();
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();
});

test('a page without any of it loads none of it, and the next page brings its own', async ({ page, site }) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  await visit(page, `${site}plain`);
  const isMedia = (url: string) => /mermaid|katex|enlarge/i.test(url);
  expect(loaded.filter(isMedia)).toEqual([]);
  await page.getByRole('link', { name: 'the tides' }).click();
  await expect(diagram(page)).toContainText('Flood');
  expect(loaded.filter(isMedia)).not.toEqual([]);
});

test('all can be read without JavaScript', async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site}docs/tides`);
  await expect(page.locator('pre').first()).toContainText('Flood --> High');
  await expect(page.locator('.katex-html .mathnormal').first()).toHaveCSS('font-family', 'KaTeX_Math');
  await expect(page.getByRole('img', { name: 'Buoy' })).toHaveCSS('width', '60px');
  await page.close();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`all passes axe and fits the page in ${colorScheme} mode`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await visit(page, `${site}docs/tides`);
    await expect(diagram(page)).toBeVisible();
    await expect(page.getByRole('note')).toBeVisible();
    for (const size of [MOBILE, { width: 1280, height: 720 }]) {
      await page.setViewportSize(size);
      expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
    }
    await page.locator('[data-oc-enlargeable]').click();
    expect((await new AxeBuilder({ page }).include('dialog').setLegacyMode().analyze()).violations).toEqual([]);
  });
}
