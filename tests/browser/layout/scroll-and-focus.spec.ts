import { expect, follow, heading, hydrated, link, open, scrollTop, test, underEachBase } from './fixtures.ts';

async function scrollTo(page, top) {
  await page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), top);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

underEachBase(() => {
  test('a new page starts at its hash, or at the top', async ({ page, site }) => {
    await open(page, `${site}docs/intro`);
    await link(page, 'its accents').click();
    await expect(page.locator('h2').first()).toBeInViewport();
    await expect(page.locator('h2').first()).toBeFocused();
    await follow(page, `${site}docs/many/list`);
    await expect(heading(page)).toHaveText('List');
    expect(await scrollTop(page)).toBe(0);
  });
});

test('Back and Forward restore the position, also after a reload', async ({ page, site }) => {
  await open(page, `${site}docs/long`);
  await scrollTo(page, 1500);
  await follow(page, '/about');
  await expect(heading(page)).toHaveText('About');
  await follow(page, '/docs/long#the-end');
  await expect(page.locator('#the-end')).toBeInViewport();
  await scrollTo(page, 700);

  await page.goBack();
  await expect(heading(page)).toHaveText('About');
  await page.goForward();
  await expect.poll(() => scrollTop(page)).toBe(700);

  await page.reload();
  await hydrated(page);
  await expect.poll(() => scrollTop(page)).toBe(700);
  await page.evaluate(() => history.go(-2));
  await expect.poll(() => scrollTop(page)).toBe(1500);
});

test('a hash-only link jumps each time, sets :target, and can be undone', async ({ page, site }) => {
  await open(page, `${site}docs/long`);
  await scrollTo(page, 40);
  await follow(page, '#the-end');
  await expect(page.locator('#the-end:target')).toBeInViewport();
  await page.goBack();
  await expect.poll(() => scrollTop(page)).toBe(40);

  for (let visit = 0; visit < 2; visit++) {
    await follow(page, '#the-end');
    await page.waitForTimeout(100);
    await expect(page.locator('#the-end')).toBeInViewport();
    await scrollTo(page, 300);
  }
});

test('a change of the query alone keeps the position', async ({ page, site }) => {
  await open(page, `${site}docs/long`);
  await scrollTo(page, 900);
  await follow(page, '?a=1');
  await expect(page).toHaveURL(/\?a=1$/);
  await page.waitForTimeout(100);
  expect(await scrollTop(page)).toBe(900);
});

test('navigation moves the focus to the content and announces the page', async ({ page, site }) => {
  await open(page, `${site}docs/intro`);
  const announcer = page.locator('#oc-announcer[aria-live]');
  await expect(announcer).toBeEmpty();
  await link(page, 'Long').press('Enter');
  await expect(announcer).toHaveText('Long | Harbour');
  await expect(page.getByRole('main')).toBeFocused();
});

test('every kind of page has the skip link, the announcement, the navbar and the footer', async ({ page, site }) => {
  for (const path of ['', 'about', 'docs/intro', 'blog', '404.html']) {
    await open(page, site + path);
    await expect(page.getByText('Regatta on Sunday')).toBeVisible();
    await expect(link(page, 'Blog')).toBeVisible();
    await expect(page.getByText('Harbour footer')).toBeVisible();
    await page.keyboard.press('Tab');
    await expect(page.getByRole('link', { name: /skip to main content/i })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('main')).toBeFocused();
  }
});
