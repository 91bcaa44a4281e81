import { violations } from './axe.ts';
import { expect, KINDS, MOBILE, test, visit } from './sites.ts';

/** The theme's own kinds of page, and the search page in its frame. */
const PAGES = { ...KINDS, search: 'search?q=paper' };

for (const width of [375, 1280]) {
  test(`axe finds nothing on any kind of page at ${width} px, in either mode`, async ({ page, handbook }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    const found: string[] = [];
    for (const [kind, path] of Object.entries(PAGES)) {
      await visit(page, handbook + path);
      if (kind === 'search') await page.getByRole('main').getByRole('link', { name: 'Grain' }).waitFor();
      found.push(...(await violations(page, kind)));
    }
    expect(found).toEqual([]);
  });
}

test('axe finds nothing in the open menus', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/paper/grain`);
  await page.getByRole('button', { name: 'Workshop' }).click();
  const found = await violations(page, 'dropdown');
  await page.setViewportSize(MOBILE);
  await page.getByRole('button', { name: 'Toggle navigation bar' }).click();
  found.push(...(await violations(page, 'secondary menu')));
  await page.getByRole('button', { name: 'Back to main menu' }).click();
  found.push(...(await violations(page, 'main menu')));
  expect(found).toEqual([]);
});

test('no page scrolls sideways, from 320 px up', async ({ page, handbook }) => {
  const wide: string[] = [];
  for (const path of Object.values(PAGES)) {
    await visit(page, handbook + path);
    for (const width of [320, 997, 1200]) {
      await page.setViewportSize({ width, height: 700 });
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width) wide.push(`${path} at ${width}`);
    }
  }
  expect(wide).toEqual([]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every kind of page can be read', async ({ page, handbook }) => {
    for (const path of Object.values(KINDS)) {
      await page.goto(handbook + path);
      await expect(page.getByRole('main').getByRole('heading', { level: 1 }), path).toBeVisible();
    }
  });

  test('every tab can be read', async ({ page, handbook }) => {
    await page.goto(`${handbook}docs/tabs`);
    const text = await page.getByRole('main').innerText();
    for (const words of [
      'wheat starch',
      'Never let it boil',
      'from the bottle',
      'sets as it cools',
      'brush --outwards',
      'thin coat',
      'spreads thinly',
    ]) {
      expect(text).toContain(words);
    }
  });

  for (const width of [320, 1280]) {
    test(`the sidebar and the navbar's links can be followed at ${width} px`, async ({ page, handbook }) => {
      await page.setViewportSize({ width, height: 700 });
      await page.goto(`${handbook}docs/intro`);
      const sidebar = page.getByRole('navigation', { name: 'Docs sidebar' });
      await sidebar.getByRole('link', { name: 'Sewing' }).click();
      await sidebar.getByRole('link', { name: 'Coptic stitch' }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coptic stitch');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await page.getByRole('button', { name: 'Workshop' }).hover();
      await page.getByRole('link', { name: 'About' }).click();
      await expect(page).toHaveURL(`${handbook}about`);
    });
  }
});
