import { expect, MOBILE, test, visit } from './sites.ts';

test('each type of navbar item leads where it should', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/paper/grain`);
  const bar = page.getByRole('navigation', { name: 'Main' });
  const link = (name: string) => bar.getByRole('link', { name, exact: true });
  await expect(link('Bindery')).toHaveAttribute('href', '/');
  await expect(link('Guide')).toHaveAttribute('href', '/docs/intro');
  await expect(link('Glossary')).toHaveAttribute('href', '/docs/glossary');
  await expect(link('This edition')).toHaveAttribute('href', '/docs/intro');
  await expect(link('Source code')).toHaveAttribute('target', '_blank');
  await expect(link('Source code')).toHaveClass(/source-link/);
  await expect(bar.locator('b')).toHaveText('Since 1501');
  await expect(bar.getByRole('button', { name: /search/i })).toHaveCount(1);

  const active = bar.locator('[aria-current]:visible');
  await expect(active).toHaveText(['Guide']);
  await link('Glossary').click();
  await expect(active).toHaveText(['Glossary']);
  await visit(page, `${handbook}blog/tags`);
  await expect(active).toHaveText(['Blog']);
});

test('an item for a draft doc is skipped', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/intro`);
  const left = page.locator('.oc-navbar-items').first();
  await expect(left.getByRole('link')).toHaveText(['Guide', 'Glossary', 'Blog']);
});

test('a full navbar keeps to one row, and its title whole, at the narrowest that it shows', async ({
  page,
  handbook,
}) => {
  await page.setViewportSize({ width: 997, height: 720 });
  await visit(page, `${handbook}docs/intro`);
  const middles = await page
    .locator('.oc-navbar-items > *')
    .evaluateAll((items) =>
      items.map((item) => item.getBoundingClientRect()).map(({ top, height }) => Math.round(top + height / 2)),
    );
  expect(new Set(middles).size).toBe(1);
  expect(await page.locator('.oc-logo > span').evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);
});

for (const width of [375, 1280]) {
  test(`the focus passes through the bars without scrolling the page at ${width} px`, async ({ page, handbook }) => {
    await page.setViewportSize({ width, height: 720 });
    await visit(page, `${handbook}docs/specimen#tables`);
    const scrolled = () => page.evaluate(() => scrollY);
    const start = await scrolled();
    expect(start).toBeGreaterThan(500);
    for (const control of await page.locator(':is(.oc-navbar, .oc-toc) :is(a, button):visible').all()) {
      await control.focus();
      expect(await scrolled()).toBe(start);
    }
    await page.getByRole('button', { name: /dark and light/ }).focus();
    await page.keyboard.press('Shift+Tab');
    expect(await scrolled()).toBe(start);
    await expect(page.locator('.oc-toc [aria-current]')).toHaveText('Tables');
  });
}

test('a dropdown works by hover, click and keyboard', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/intro`);
  const button = page.getByRole('button', { name: 'Workshop' });
  const about = page.getByRole('link', { name: 'About' });
  await expect(about).toBeHidden();
  await button.hover();
  await expect(about).toBeVisible();
  await page.mouse.move(600, 500);
  await expect(about).toBeHidden();

  await button.click();
  await page.mouse.move(600, 500);
  await expect(button).toHaveAttribute('aria-expanded', 'true');
  await page.mouse.click(600, 500);
  await expect(about).toBeHidden();

  await button.press('Enter');
  await page.keyboard.press('Tab');
  await expect(about).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('link', { name: 'Tools' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
  await expect(about).toBeHidden();
});

test('the version dropdown keeps the page and stores the choice, which the other items follow', async ({
  page,
  handbook,
}) => {
  await visit(page, `${handbook}docs/glossary`);
  await page.getByRole('button', { name: '2.0' }).click();
  await expect(page.getByRole('link', { name: '3.0' })).toHaveAttribute('href', '/docs/3.0/intro');
  await page.getByRole('link', { name: '1.0' }).click();
  await expect(page).toHaveURL(`${handbook}docs/1.0/glossary`);
  expect(await page.evaluate(() => localStorage.getItem('docs-preferred-version-default'))).toBe('1.0');

  await visit(page, `${handbook}blog`);
  await expect(page.getByRole('button', { name: '1.0' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Guide' })).toHaveAttribute('href', '/docs/1.0/intro');
});

test('the toggle switches the palette and the logo', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/intro`);
  const logo = page.locator('.oc-logo img:visible');
  await expect(logo).toHaveAttribute('src', '/img/mark.svg');
  await page.getByRole('button', { name: /currently light mode/ }).press('Enter');
  await expect(logo).toHaveAttribute('src', '/img/mark-dark.svg');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(24, 22, 20)');
  await expect(page.getByRole('button', { name: /currently dark mode/ })).toBeFocused();
});

test('the skip link comes first, and leads past the sidebar', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/intro`);
  const skip = page.getByRole('link', { name: 'Skip to main content' });
  await expect(skip).not.toBeInViewport();
  await page.keyboard.press('Tab');
  await expect(skip).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Home page' })).toBeFocused();
});

test('the announcement closes, and the footer stands in columns', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/intro`);
  const announcement = page.getByRole('region', { name: 'Announcement' });
  await announcement.getByRole('button', { name: 'Close' }).click();
  await expect(announcement).toBeHidden();

  const footer = page.getByRole('contentinfo');
  const titles = footer.getByRole('heading');
  await expect(titles).toHaveText(['Docs', 'Community', 'More']);
  expect(new Set(await titles.evaluateAll((all) => all.map((title) => title.offsetTop))).size).toBe(1);
  await expect(footer.locator('i')).toHaveText('Open on Fridays');
  await expect(footer.locator('b')).toHaveText('the Bindery');
});

test.describe('the mobile menu', () => {
  test.use({ viewport: MOBILE });

  test('opens on the sidebar, goes back to the main menu, and closes on a link', async ({ page, handbook }) => {
    await visit(page, `${handbook}docs/intro`);
    await expect(page.getByRole('link', { name: 'Guide' })).toBeHidden();
    await expect(page.getByRole('button', { name: /search/i })).toBeVisible();
    await page.getByRole('button', { name: 'Toggle navigation bar' }).click();
    const menu = page.getByRole('dialog');
    await menu.getByRole('button', { name: 'Sewing' }).click();
    await expect(menu.getByRole('link', { name: 'Sewing on tapes' })).toBeInViewport();
    await expect(menu.getByRole('link', { name: 'Guide' })).toBeHidden();

    await menu.getByRole('button', { name: 'Back to main menu' }).click();
    await expect(menu.getByRole('link', { name: 'Guide' })).toBeFocused();
    await menu.getByRole('button', { name: 'Workshop' }).click();
    await menu.getByRole('link', { name: 'About' }).click();
    await expect(page).toHaveURL(`${handbook}about`);
    await expect(menu).toBeHidden();
    await expect(page.getByRole('main')).toBeFocused();

    await page.getByRole('button', { name: 'Toggle navigation bar' }).click();
    await expect(menu.getByRole('link', { name: 'Guide' })).toBeInViewport();
    await expect(menu.getByRole('button', { name: 'Back to main menu' })).toBeHidden();
  });

  test('closes on Escape, on the backdrop, and past 996 px', async ({ page, handbook }) => {
    await visit(page, `${handbook}blog`);
    const button = page.getByRole('button', { name: 'Toggle navigation bar' });
    const menu = page.getByRole('dialog');
    await button.press('Enter');
    await expect(menu.getByRole('link', { name: 'The doors open' })).toBeInViewport();
    await page.keyboard.press('Escape');
    await expect(menu).toBeHidden();
    await expect(button).toBeFocused();

    await button.click();
    await page.mouse.click(370, 400);
    await expect(menu).toBeHidden();

    await page.setViewportSize({ width: 996, height: 720 });
    await button.click();
    await expect(menu).toBeVisible();
    await page.setViewportSize({ width: 997, height: 720 });
    await expect(menu).toBeHidden();
    await expect(button).toBeHidden();
  });
});
