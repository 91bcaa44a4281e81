import { gzipSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';
import { expect, LEAVES, leaf, leafPath, MOBILE, POSTS, paintedColor, test, visit } from './sites.ts';

const SIDEBAR_FILES = '**/_octavo/sidebars/**';

const sidebarOf = (page: Page) => page.getByRole('navigation', { name: 'Docs sidebar' });
const row = (page: Page, number: number) => sidebarOf(page).getByRole('link', { name: leaf(number) });
const topOf = async (locator: Locator) => (await locator.boundingBox()).y;

/** Scrolls the sidebar a screen at a time until a row is in view, waiting for each chunk on the way. */
async function scrollTo(page: Page, number: number, step: number) {
  await sidebarOf(page).evaluate(
    async (sidebar, [label, pixels]) => {
      const frame = sidebar.getBoundingClientRect();
      const inView = (element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return bottom > frame.top && top < frame.bottom;
      };
      const some = (selector) => [...sidebar.querySelectorAll(selector)].filter(inView);
      while (!some('a').some((link) => link.textContent.startsWith(label))) {
        if (some('.oc-sidebar-chunk').length === 0) sidebar.scrollTop += pixels;
        await new Promise(requestAnimationFrame);
      }
    },
    [leaf(number), step],
  );
}

test('the current row is in view, and the scroll stays from page to page', async ({ page, library }) => {
  await visit(page, library + leafPath(450));
  await expect(row(page, 450)).toBeInViewport({ ratio: 1 });
  const before = await topOf(row(page, 453));
  await row(page, 453).click();
  await expect(row(page, 453)).toHaveAttribute('aria-current', 'page');
  expect(await topOf(row(page, 453))).toBeCloseTo(before, 0);

  await scrollTo(page, 520, 400);
  await page.getByRole('link', { name: /^Next/ }).click();
  await expect(row(page, 454)).toBeInViewport({ ratio: 1 });
});

test('the current row stands still while the page comes to life', async ({ page, library }) => {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/_octavo/app/*.js', (route) => held.then(() => route.continue()));
  await page.goto(library + leafPath(402), { waitUntil: 'commit' });
  await expect(row(page, 402)).toBeInViewport();
  await page.waitForFunction(() => document.readyState !== 'loading' && document.styleSheets.length > 1);
  const before = await topOf(row(page, 402));
  release();
  await expect(row(page, 399)).toBeAttached();
  expect(await topOf(row(page, 402))).toBeCloseTo(before, -0.5);
});

test('a chunk above loads as it nears, without moving the rows in view', async ({ page, library }) => {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(SIDEBAR_FILES, (route) => held.then(() => route.continue()));
  await visit(page, library + leafPath(450));
  // The sidebar comes to life after the page, and until then a chunk is a link like any row.
  await expect(sidebarOf(page).locator('.oc-sidebar-chunk').first()).toBeAttached();
  const loaded = sidebarOf(page).locator('ul ul > li > a');
  const first = Number((await loaded.first().textContent()).match(/\d+/)[0]);
  await row(page, first).evaluate((link) => link.scrollIntoView({ block: 'center' }));
  await expect(sidebarOf(page).getByRole('status').first()).toBeVisible();
  const before = await topOf(row(page, first));
  release();
  await expect(row(page, first - 1)).toBeInViewport();
  expect(await topOf(row(page, first))).toBeCloseTo(before, -0.5);
});

test('a chunk that never comes ends in the red box, and Retry fetches it again', async ({ page, library }) => {
  await page.clock.install();
  await visit(page, `${library}docs`);
  await page.route(SIDEBAR_FILES, () => {});
  const asked = page.waitForRequest(SIDEBAR_FILES);
  await sidebarOf(page).getByRole('button', { name: 'leaves' }).click();
  await asked;
  await page.clock.fastForward(10_000);
  await expect(sidebarOf(page).getByRole('alert')).toContainText(/^These pages could not be listed\..*Could not load/);
  await page.unroute(SIDEBAR_FILES);
  await sidebarOf(page).getByRole('button', { name: 'Retry' }).click();
  await expect(row(page, 1)).toBeVisible();
});

test('a chunk that fails shows the red box, and Retry fetches it again', async ({ page, library, expectedLogs }) => {
  expectedLogs.push(/Failed to load resource/);
  await page.route(SIDEBAR_FILES, (route) => route.abort());
  await visit(page, `${library}docs`);
  await sidebarOf(page).getByRole('button', { name: 'leaves' }).click();
  await expect(sidebarOf(page).getByRole('alert')).toBeVisible();
  await page.unroute(SIDEBAR_FILES);
  await sidebarOf(page).getByRole('button', { name: 'Retry' }).press('Enter');
  await expect(row(page, 1)).toBeVisible();
  await expect(row(page, 0)).toBeFocused();
});

test('a long sidebar is virtualised, and the keyboard still passes through every row', async ({ page, library }) => {
  await visit(page, library + leafPath(0));
  await scrollTo(page, 420, 500);
  await expect.poll(() => sidebarOf(page).locator('ul ul > li > a').count()).toBeLessThan(100);

  await row(page, 420).focus();
  await sidebarOf(page).evaluate((sidebar) => sidebar.scrollTo(0, 0));
  await expect(row(page, 5)).toBeInViewport();
  await expect(row(page, 420)).toBeFocused();
  for (let count = 0; count < 60; count++) await page.keyboard.press('Shift+Tab');
  await expect(row(page, 360)).toBeFocused();
  await expect(row(page, 360)).toBeInViewport();

  await sidebarOf(page).evaluate((sidebar) => sidebar.scrollTo(0, sidebar.scrollHeight));
  await expect(row(page, LEAVES - 10)).toBeAttached();
  await sidebarOf(page).getByRole('button', { name: 'shelves' }).click();
  await sidebarOf(page).getByRole('button', { name: 'shelf-2' }).click();
  await sidebarOf(page).getByRole('link', { name: 'Book 101' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Book 101');
});

test('the mobile menu opens on the current row', async ({ page, library }) => {
  await page.setViewportSize(MOBILE);
  await visit(page, library + leafPath(675));
  await page.getByRole('button', { name: 'Toggle navigation bar' }).click();
  await expect(row(page, 675)).toBeInViewport({ ratio: 1 });
});

test('links in prerendered sidebars alone reach every doc, and no page holds many', async ({ library }) => {
  const start = `${new URL(library).pathname}docs/`;
  const found = new Set([start]);
  const waiting = [start];
  // The last link found is followed first, since it leads furthest. That spares most pages a visit.
  while (waiting.length > 0 && found.size < 1 + LEAVES + 120) {
    const html = await (await fetch(new URL(waiting.pop(), library))).text();
    const [sidebar] = /<nav class="oc-sidebar".*?<\/nav>/s.exec(html);
    const links = Array.from(sidebar.matchAll(/href="([^"]+)"/g), (match) => match[1]);
    expect(links.length).toBeLessThan(150);
    for (const link of links) if (!found.has(link)) waiting.push(link);
    for (const link of links) found.add(link);
  }
  expect(found.size).toBe(1 + LEAVES + 120);
});

test('the archive is prerendered whole, then virtualised', async ({ page, request, library }) => {
  const html = await (await request.get(`${library}blog/archive`)).text();
  expect(html.match(/<span>Entry \d+<\/span>/g)).toHaveLength(POSTS);

  await visit(page, `${library}blog/archive`);
  const entry = (number: number) => page.getByRole('main').getByText(`Entry ${number}`, { exact: true }).locator('..');
  await expect.poll(() => page.getByRole('main').getByRole('link').count()).toBeLessThan(100);
  await entry(0).focus();
  for (let count = 0; count < 80; count++) await page.keyboard.press('Tab');
  await expect(entry(80)).toBeFocused();
  await expect(entry(80)).toBeInViewport();
  await page.keyboard.press('End');
  await expect(entry(POSTS - 5)).toBeInViewport();
});

test('a doc page loads at most 100 kB of JavaScript and 15 kB of CSS, gzipped', async ({ page, library }) => {
  const bodies: Record<string, Promise<Buffer>[]> = { js: [], css: [] };
  page.on('response', (response) => bodies[response.url().split('.').pop()]?.push(response.body()));
  await page.goto(library + leafPath(450), { waitUntil: 'networkidle' });
  for (const [type, budget] of Object.entries({ js: 100_000, css: 15_000 })) {
    const size = (await Promise.all(bodies[type])).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(size, type).toBeGreaterThan(0);
    expect(size, type).toBeLessThanOrEqual(budget);
  }
});

test('the navbar hides on the way down, and returns on the way up or with the focus', async ({ page, library }) => {
  await visit(page, `${library}docs`);
  const bar = page.getByRole('banner');
  await page.mouse.move(700, 400);
  await page.mouse.wheel(0, 900);
  await expect(bar).not.toBeInViewport();
  await page.mouse.wheel(0, -100);
  await expect(bar).toBeInViewport({ ratio: 1 });
  await page.mouse.wheel(0, 300);
  await expect(bar).not.toBeInViewport();
  await sidebarOf(page).getByRole('link').first().press('Shift+Tab');
  await expect(bar).toBeInViewport({ ratio: 1 });
});

test("a site's plain CSS, Infima variables and settings win", async ({ page, library }) => {
  await visit(page, `${library}docs`);
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(240, 245, 250)');
  const link = page.getByRole('link', { name: 'first leaf' });
  expect(await link.evaluate(paintedColor, 'color')).toEqual([0, 90, 160]);
  await expect(link).toHaveCSS('font-family', 'Verdana');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-family', 'Palatino');
  await expect(page.getByRole('code')).toHaveCSS('font-family', 'Courier');
  await expect(page.getByRole('code')).toHaveCSS('font-size', '12px');

  const announcement = page.getByRole('region', { name: 'Announcement' });
  await expect(announcement).toHaveCSS('background-color', 'rgb(255, 224, 138)');
  await expect(announcement).toHaveCSS('color', 'lch(0 0 0)');
  await expect(announcement.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('button', { name: /dark and light/ })).toHaveCount(0);
});
