import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { test as base, expect, fixture, MOBILE, visit } from './sites.ts';

const test = base.extend<object, { site: string }>({
  site: [async ({ serveSite }, use) => use(await serveSite(fixture('media'))), { scope: 'worker' }],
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
  });
}
