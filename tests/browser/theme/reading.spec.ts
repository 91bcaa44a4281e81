import type { Locator, Page } from '@playwright/test';
import { FAILED_REQUEST, follow, heading, hold, link, scrollTop } from '../layout/fixtures.ts';
import { LONG_TAG, test } from './almanac.ts';
import { expect, MOBILE, visit } from './sites.ts';

const topOf = async (locator: Locator) => Math.round((await locator.boundingBox()).y);
const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

async function scrollToText(page: Page, text: string) {
  const paragraph = page.getByText(text, { exact: true });
  await paragraph.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await nextFrame(page);
  const top = await topOf(paragraph);
  return () => expect.poll(() => paragraph.isVisible().then((shown) => shown && topOf(paragraph))).toBe(top);
}

test.describe('Back', () => {
  test('shows the same text below a <details> that was opened, as do Forward and a reload', async ({ page, site }) => {
    await visit(page, `${site}docs/next/intro`);
    await link(page, 'Questions').click();
    await page.getByText('All the tides').click();
    await page.locator('details').evaluate((box) => Promise.all(box.getAnimations().map(({ finished }) => finished)));
    const expectSamePlace = await scrollToText(page, 'Early paragraph 10.');
    await follow(page, '/blog');
    await expect(heading(page)).toHaveText('Log');
    await page.goBack();
    await expectSamePlace();
    await expect(page.locator('details')).toHaveAttribute('open');

    await page.goBack();
    await expect(heading(page)).toHaveText('Coming intro');
    await page.goForward();
    await expectSamePlace();
    await page.reload();
    await expect(page.locator('details')).toHaveAttribute('open');
    await expectSamePlace();
  });

  test('shows the same text in a tab that was chosen', async ({ page, site }) => {
    await visit(page, `${site}docs/next/tabs`);
    await page.getByRole('tab', { name: 'Ketch' }).click();
    const expectSamePlace = await scrollToText(page, 'Ketch paragraph 20.');
    await follow(page, '/blog');
    await expect(heading(page)).toHaveText('Log');
    await page.goBack();
    await expectSamePlace();
  });

  test('gives each visit to one heading its own position', async ({ page, site }) => {
    await visit(page, `${site}docs/next/faq`);
    await link(page, 'Middle').click();
    const expectFirstPlace = await scrollToText(page, 'Late paragraph 20.');
    await link(page, 'Before').click();
    await link(page, 'Middle').click();
    const expectSecondPlace = await scrollToText(page, 'Last paragraph 5.');
    await page.evaluate(() => history.go(-2));
    await expectFirstPlace();
    await page.evaluate(() => history.go(2));
    await expectSecondPlace();
  });
});

for (const [name, target, other] of [
  ['To the mizzen', 'Mizzen', 'Sloop'],
  ['to the sweep', 'Sweep', 'Paddle'],
]) {
  test(`the link "${name}" opens the tab around its heading each time`, async ({ page, site }) => {
    await visit(page, `${site}docs/next/tabs`);
    for (let visits = 0; visits < 2; visits++) {
      await link(page, name).click();
      await expect(page.getByRole('heading', { name: target })).toBeInViewport();
      await page.getByRole('tab', { name: other }).click();
      await expect(page.getByRole('heading', { name: target })).toBeHidden();
    }
  });
}

test.describe('versions', () => {
  async function choose(page: Page, from: string, to: string) {
    await page.getByRole('button', { name: from, exact: true }).click();
    await link(page, to).click();
  }

  test('a home page that leads to the docs keeps to the chosen version', async ({ page, site }) => {
    await visit(page, site);
    await choose(page, '1.0', 'Next');
    await link(page, 'Questions').click();
    await expect(heading(page)).toHaveText('Questions');
    await page.locator('.oc-logo').click();
    await expect(heading(page)).toHaveText('Coming intro');
    await visit(page, site);
    await expect(heading(page)).toHaveText('Coming intro');
  });

  test('a version that lacks the doc says so, once', async ({ page, site }) => {
    const note = page.getByText('“Questions” is not in version 1.0');
    await visit(page, `${site}docs/next/faq`);
    await choose(page, 'Next', '1.0');
    await expect(heading(page)).toHaveText('First intro');
    await expect(note).toBeVisible();
    await page.goBack();
    await link(page, 'latest version').click();
    await expect(note).toBeVisible();

    await choose(page, '1.0', 'Next');
    await choose(page, 'Next', '1.0');
    await expect(heading(page)).toHaveText('First intro');
    await expect(page.getByText('is not in version')).toHaveCount(0);
  });
});

test.describe('an address that the host has no file for', () => {
  test.beforeEach(({ expectedLogs }) => void expectedLogs.push(FAILED_REQUEST));

  async function answerNotFound(page: Page, site: string, path: string) {
    const body = await (await page.request.get(`${site}404.html`)).text();
    await page.route(site + path, (route) => route.fulfill({ status: 404, contentType: 'text/html', body }));
  }

  for (const path of ['docs/next/faq.html', 'docs/next/faq/']) {
    test(`${path} never says "Page Not Found" on its way to the page`, async ({ page, site }) => {
      await answerNotFound(page, site, path);
      const releaseScripts = await hold(page, '**/*.js');
      const releaseData = await hold(page, '**/faq.json');
      const expectNoVerdict = async () => {
        await expect(page.getByText('Page Not Found', { exact: true })).toBeHidden();
        expect(await page.title()).not.toContain('Not Found');
      };
      await page.goto(site + path, { waitUntil: 'commit' });
      await expect(page.getByRole('contentinfo')).toBeVisible();
      await expectNoVerdict();
      releaseScripts();
      await expect(page.getByRole('progressbar')).toBeAttached();
      await expectNoVerdict();
      releaseData();
      await expect(heading(page)).toHaveText('Questions');
      await expect(page).toHaveTitle(/^Questions/);
    });
  }

  test('leads to its page without scripts too', async ({ page, site }) => {
    await answerNotFound(page, site, 'docs/next/faq.html');
    await page.route('**/*.js', (route) => route.abort());
    await page.goto(`${site}docs/next/faq.html`, { waitUntil: 'commit' });
    await expect(heading(page)).toHaveText('Questions');
  });

  test('offers the nearest pages, never an unlisted one, and search', async ({ page, site }) => {
    const nearest = page.getByRole('navigation', { name: 'Nearest pages' }).locator('a > span');
    for (const [path, labels] of Object.entries({
      'docs/next/hooks': ['Anchor hook', 'Buoy hook'],
      'docs/next/hooks/use-contrabnad': ['Anchor hook', 'Buoy hook'],
      'docs/next/fqa.html': ['Questions'],
      'blog/thaw': ['Thaw'],
      'docs/next/use-buoy': ['Buoy hook'],
    })) {
      await visit(page, site + path);
      await expect(page).toHaveTitle(/^Page Not Found/);
      await expect(nearest, path).toHaveText(labels);
    }
    await expect(page.getByRole('searchbox')).toHaveValue('use buoy');
    await page.getByRole('searchbox').fill('buoy');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`${site}search?q=buoy&version=current`);
    await expect(page.getByRole('main').getByRole('link', { name: /Buoy hook/ })).toBeVisible();
  });
});

test('Tab leads from the skip link into the article, past its table of contents', async ({ page, site }) => {
  await visit(page, `${site}docs/next/faq`);
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  await expect(link(page, 'latest version')).toBeFocused();
});

test('eight navbar items and a long title keep to one row', async ({ page, site }) => {
  await visit(page, `${site}docs/next/faq`);
  expect((await page.getByRole('banner').boundingBox()).height).toBe(60);
  const boxes = await page
    .locator('.oc-navbar :is(a, button):visible')
    .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(11);
  expect(new Set(boxes.map(({ top, height }) => Math.round(top + height / 2))).size).toBe(1);
  for (const [index, { right }] of boxes.entries()) expect(right).toBeLessThanOrEqual(boxes[index + 1]?.left ?? 1280);
});

test('a later page of a list has a heading of its own', async ({ page, site }) => {
  for (const [path, title] of Object.entries({
    blog: 'Log',
    'blog/page/2': 'Log, page 2',
    'blog/tags/weather/page/2': '2 posts tagged with "weather", page 2',
  })) {
    await page.goto(site + path);
    await expect(heading(page)).toHaveText(title);
  }
});

test('every column of a wide table is printed on A4', async ({ page, site }) => {
  // A4 less a centimetre on each side.
  await page.setViewportSize({ width: 718, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  await page.goto(`${site}docs/next/tables`);
  const { x, width } = await page.getByRole('cell', { name: 'The last column' }).boundingBox();
  expect(x + width).toBeLessThanOrEqual(718);
});

test.describe('on a phone', () => {
  test.use({ viewport: MOBILE, hasTouch: true, isMobile: true });

  test('the main menu leads back to the sidebar', async ({ page, site }) => {
    await visit(page, `${site}docs/next/faq`);
    await page.getByRole('button', { name: 'Toggle navigation bar' }).click();
    await page.getByRole('button', { name: 'Back to main menu' }).click();
    await page.getByRole('button', { name: 'Back to the sidebar' }).click();
    await expect(page.getByRole('dialog').getByRole('link', { name: 'Tables' })).toBeInViewport();
    await expect(page.getByRole('button', { name: 'Back to main menu' })).toBeFocused();
  });

  test("a code block's buttons stand inside it, clear of the code", async ({ page, site }) => {
    await visit(page, `${site}docs/next/tables`);
    const [block, buttons, code] = await Promise.all(
      ['.oc-code', '.oc-code-buttons', '.oc-code pre'].map((selector) => page.locator(selector).boundingBox()),
    );
    expect(buttons.y).toBeGreaterThanOrEqual(block.y);
    expect(buttons.y + buttons.height).toBeLessThanOrEqual(code.y);
  });

  test('the folded table of contents stays above the text', async ({ page, site }) => {
    await visit(page, `${site}docs/next/faq`);
    const contents = page.getByRole('button', { name: 'On this page' });
    const top = await topOf(contents);
    expect(top).toBeLessThan(await topOf(heading(page)));
    await scrollToText(page, 'Last paragraph 5.');
    expect(await scrollTop(page)).toBeGreaterThan(1000);
    expect(await topOf(contents)).toBe(top);
  });

  test('a tag of 64 letters makes no page scroll sideways', async ({ page, site }) => {
    const tagPages = ['blog', 'docs/next'].flatMap((folder) => [`${folder}/tags`, `${folder}/tags/${LONG_TAG}`]);
    for (const path of ['blog', 'blog/2024/03/01/thaw', 'docs/next/faq', ...tagPages]) {
      await page.goto(site + path);
      await expect(page.getByRole('main')).toContainText(LONG_TAG);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(MOBILE.width);
    }
  });

  test('the docs can be reached when scripts fail to load', async ({ page, site, expectedLogs }) => {
    expectedLogs.push(FAILED_REQUEST);
    await page.route('**/*.js', (route) => route.abort());
    await page.goto(`${site}blog`);
    await expect(page.getByRole('alert')).toContainText('scripts have not loaded');
    await link(page, 'Getting started').click();
    await link(page, 'Rigs').click();
    await expect(page.getByText('Ketch paragraph 0.')).toBeVisible();

    await page.unrouteAll();
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect(page.getByRole('button', { name: 'Toggle navigation bar' })).toBeVisible();
  });
});
