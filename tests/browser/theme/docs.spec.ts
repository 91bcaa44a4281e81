import type { Page } from '@playwright/test';
import { expect, MOBILE, test, visit } from './sites.ts';

const sidebarOf = (page: Page) => page.getByRole('navigation', { name: 'Docs sidebar' });

/** Records the timing of each animation that a script starts, with the height that it ends on. */
async function recordAnimations(page: Page) {
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.played = [];
    Element.prototype.animate = function (frames, timing) {
      window.played.push({ duration: timing.duration, easing: timing.easing, to: frames[1].height });
      return animate.call(this, frames, timing);
    };
  });
  return () => page.evaluate(() => window.played);
}

test('opening a category closes no other, and neither does leaving it', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/paper/grain`);
  const sidebar = sidebarOf(page);
  const link = (name: string) => sidebar.getByRole('link', { name, exact: true });
  await expect(link('Grain')).toHaveAttribute('aria-current', 'page');
  await expect(link('Sewing on tapes')).toBeHidden();
  await sidebar.getByRole('button', { name: 'Sewing' }).press('Enter');
  await link('Sewing on tapes').click();
  await expect(link('Sewing on tapes')).toHaveAttribute('aria-current', 'page');
  await expect(link('Grain')).toBeVisible();

  await sidebar.getByRole('button', { name: "Collapse sidebar category 'Paper'" }).click();
  await expect(link('Grain')).toBeHidden();
  await link('Paper').click();
  await expect(link('Grain')).toBeVisible();
  await expect(link('Sewing on tapes')).toBeVisible();
});

test('the sidebar shows html rows and fixed categories, and an unlisted doc only while it is open', async ({
  page,
  handbook,
}) => {
  await visit(page, `${handbook}docs/covers/secret`);
  const sidebar = sidebarOf(page);
  await expect(sidebar.locator('em')).toHaveText('Appendices');
  await expect(sidebar.getByRole('button')).toHaveText(['', 'Sewing']);
  await expect(sidebar.getByRole('link', { name: 'Secret binding' })).toBeVisible();
  await expect(page.getByRole('note')).toContainText('Unlisted page');
  await sidebar.getByRole('link', { name: 'Cloth' }).click();
  await expect(sidebar.getByRole('link', { name: 'Secret binding' })).toBeHidden();
});

test('a category slides for a time that follows from its height, or for 1 ms', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/intro`);
  const played = await recordAnimations(page);
  const sewing = sidebarOf(page).getByRole('button', { name: 'Sewing' });
  await sewing.click();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await sewing.click();
  expect(await played()).toEqual([
    { to: '96px', duration: 237, easing: 'ease-in-out' },
    { to: '0px', duration: 1, easing: 'ease-in-out' },
  ]);
});

test('details slide open and shut', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/specimen`);
  const played = await recordAnimations(page);
  await page.getByText('Why eight leaves?').press('Enter');
  await expect(page.getByText('Three folds give eight.')).toBeVisible();
  await page.getByText('Why eight leaves?').click();
  await expect(page.getByText('Three folds give eight.')).toBeHidden();
  expect(await played()).toHaveLength(2);
});

test('a doc has breadcrumbs, tags, an edit link, its last update and a pager', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/sewing/coptic`);
  await expect(page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('listitem')).toHaveText([
    '',
    'Sewing',
    'Stitches',
    'Coptic stitch',
  ]);
  const pager = page.getByRole('navigation', { name: 'Docs pages' }).getByRole('link');
  await expect(pager).toHaveText(['PreviousKettle stitch', 'NextSewing on tapes']);

  await visit(page, `${handbook}docs/intro`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(['Introduction']);
  await expect(page.getByRole('link', { name: 'Edit this page' })).toHaveAttribute(
    'href',
    'https://source.example/edit/docs/intro.md',
  );
  await expect(page.getByText('Last updated on March 1, 2024 by Editorial desk')).toBeVisible();
  await page.getByRole('list', { name: 'Tags' }).getByRole('link', { name: 'paper' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('2 docs tagged with "paper"');
  await page.getByRole('link', { name: 'View all tags' }).click();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText(['B', 'P']);
});

test('a title stands as high on a Markdown page as on a generated one', async ({ page, handbook }) => {
  const tops = [];
  for (const path of ['about', 'blog/tags']) {
    await visit(page, handbook + path);
    tops.push((await page.getByRole('heading', { level: 1 }).boundingBox()).y);
  }
  expect(tops[0]).toBe(tops[1]);
});

test('a category page shows its items as cards', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/category/paper`);
  await expect(page.getByText('Choosing sheets and folding them.')).toBeVisible();
  await expect(page.locator('.oc-card strong')).toHaveText(['Grain', 'Folding', 'A paper mill']);
  await page.getByRole('link', { name: 'Three folds make an octavo.' }).click();
  await expect(page).toHaveURL(`${handbook}docs/paper/folding`);
});

test('other versions have a banner that leads to the latest', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/3.0/intro`);
  await expect(page.getByRole('note')).toContainText('unreleased documentation for version 3.0');
  await visit(page, `${handbook}docs/1.0/glossary`);
  await expect(page.getByText('Version: 1.0')).toBeVisible();
  await expect(page.getByRole('note')).toContainText('no longer maintained');
  await page.getByRole('link', { name: 'latest version' }).click();
  await expect(page).toHaveURL(`${handbook}docs/glossary`);
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('the table of contents covers levels 2 and 3, and follows the scroll', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/specimen`);
  const toc = page.getByRole('navigation', { name: 'On this page' });
  await expect(toc.getByRole('link')).toHaveText(['Code', 'Callouts', 'Tables', /^Lists/, /^A heading/, 'Colophon']);
  const current = toc.locator('[aria-current]');
  await page.locator('#callouts').evaluate((heading) => heading.scrollIntoView());
  await expect(current).toHaveText('Callouts');
  await page.keyboard.press('End');
  await expect(current).toHaveText('Colophon');
  await toc.getByRole('link', { name: 'Tables' }).click();
  await expect(current).toHaveText('Tables');

  const heading = page.getByRole('link', { name: 'Link to Code' });
  await heading.focus();
  await expect(heading).toHaveCSS('opacity', '1');
  await heading.press('Enter');
  await expect(page).toHaveURL(/#code$/);
});

test('on mobile the table of contents folds, and no bar covers the heading that it leads to', async ({
  page,
  handbook,
}) => {
  await page.setViewportSize(MOBILE);
  await visit(page, `${handbook}docs/specimen`);
  const toc = page.getByRole('navigation', { name: 'On this page' });
  const link = toc.getByRole('link', { name: 'Tables' });
  await expect(link).toBeHidden();
  await toc.getByRole('button').click();
  await link.click();
  await expect(link).toBeHidden();
  await expect(toc.getByRole('button')).toContainText('Tables');
  const [bar, heading] = [await toc.boundingBox(), await page.locator('#tables').boundingBox()];
  expect(heading.y).toBeGreaterThan(bar.y + bar.height);
});

test('a heading lands at the same height from the address, the table of contents and a search', async ({
  page,
  handbook,
}) => {
  const top = () => page.locator('#tables').evaluate((heading) => Math.round(heading.getBoundingClientRect().top));
  await visit(page, `${handbook}docs/specimen#tables`);
  const landing = await top();
  expect(landing).toBeGreaterThan((await page.getByRole('banner').boundingBox()).height);

  await page.evaluate(() => scrollTo(0, 0));
  await page.getByRole('navigation', { name: 'On this page' }).getByRole('link', { name: 'Tables' }).click();
  await expect.poll(top).toBe(landing);

  for (const path of ['docs/intro', 'docs/specimen']) {
    await visit(page, handbook + path);
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('combobox').fill('tables');
    await page.getByRole('option', { name: /^Tables/ }).click();
    await expect.poll(top).toBe(landing);
  }
});

test('a sidebar that a narrow window hid comes to life when the window widens', async ({ page, handbook }) => {
  await page.setViewportSize({ width: 375, height: 720 });
  await visit(page, `${handbook}docs/intro`);
  const toggles = page.locator('.oc-page-side button[aria-expanded=false]');
  await expect(toggles).toHaveCount(0);
  await page.setViewportSize({ width: 1280, height: 720 });
  await toggles.first().click();
  await expect(page.locator('.oc-page-side button[aria-expanded=true]')).toBeFocused();
});
