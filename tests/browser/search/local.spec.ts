import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildSite, octavoc, scratch, startServer, writeSite } from '../../support/sites.ts';
import { expect, expectAccessible, HOSTILE, harbour, load, modalOf, test } from './fixtures.ts';

// All of these run under the site's Content-Security-Policy, any breach of which is a console error.
let url: string;
let stop: () => void;
test.beforeAll(async () => {
  ({ url, stop } = await startServer('serve', buildSite(writeSite(harbour)), '--csp'));
});
test.afterAll(() => stop());

function deferred() {
  let resolve: () => void;
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test('search works under a policy that allows no inline script and no eval', async ({ page }) => {
  const policy = (await page.request.get(`${url}docs/intro`)).headers()['content-security-policy'];
  expect(/script-src[^;]*/.exec(policy)[0]).not.toContain('unsafe');
  await load(page, `${url}docs/intro`);
  const { dialog, search } = modalOf(page);
  await search('lantern');
  await dialog.getByRole('link', { name: 'See all 2 results' }).click();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveCount(2);
});

test.describe('the modal', () => {
  test.beforeEach(({ page }) => load(page, `${url}docs/intro`));

  test('opens in three ways, and gives the focus back', async ({ page }) => {
    const { button, dialog, field } = modalOf(page);
    await button.click();
    await expect(field).toBeFocused();
    await expect(dialog).toContainText('No recent searches');
    // The theme's base styles must rank below ours.
    await expect(field).toHaveCSS('outline-style', 'none');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button).toBeFocused();

    const link = page.getByRole('banner').getByRole('link').first();
    await link.focus();
    for (const key of ['Control+k', 'Meta+k', '/']) {
      await page.keyboard.press(key);
      await expect(field).toHaveValue('');
      await page.keyboard.type('a/b');
      await expect(field).toHaveValue('a/b');
      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
      await expect(link).toBeFocused();
    }

    await button.click();
    await page.mouse.click(5, 400);
    await expect(dialog).toBeHidden();
  });

  test('stays shut while the reader types in a field or an editor', async ({ page }) => {
    for (const name of ['Berth', 'Log']) {
      const box = page.getByRole('textbox', { name });
      await box.focus();
      await page.keyboard.press('Control+k');
      await page.keyboard.type('a/b');
      await expect(box).toBeFocused();
      expect(await box.evaluate((element) => element.value ?? element.textContent)).toBe('a/b');
    }
  });

  test('opens at once, loads on first use, and keeps the keys that are typed meanwhile', async ({ page }) => {
    const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(loaded.filter((name) => /modal|provider|_octavo\/search/.test(name))).toEqual([]);

    const { promise: held, resolve: release } = deferred();
    await page.route('**/*.js', (route) => held.then(() => route.continue()));
    const { dialog, field, titles } = modalOf(page);
    await page.keyboard.press('/');
    await page.keyboard.type('brax');
    await page.keyboard.press('Backspace');
    await expect(dialog.getByRole('textbox')).toHaveValue('bra');
    await expect(dialog.getByRole('textbox')).toBeInViewport();
    release();
    await expect(field).toBeFocused();
    await page.keyboard.type('ss');
    await expect(field).toHaveValue('brass');
    await expect(titles).toHaveText(['Cleaning']);
  });

  test('obeys an Enter that came before its code', async ({ page }) => {
    const { promise, resolve } = deferred();
    await page.route('**/*.js', (route) => promise.then(() => route.continue()));
    await page.keyboard.press('/');
    await page.keyboard.type('brass\n');
    resolve();
    await expect(page).toHaveURL(/lantern#cleaning$/);
  });

  test('shows rows before a slow snippet', async ({ page }) => {
    const { promise, resolve } = deferred();
    await page.route('**/pages/blog/**', (route) => promise.then(() => route.continue()));
    const { options, search } = modalOf(page);
    await search('lantern');
    await expect(options).toHaveText([/It stands on the pier/, 'Thaw']);
    resolve();
    await expect(options.last()).toContainText('is lit again');
  });

  test('closes on Back, and leaves no entry in the history', async ({ page }) => {
    const { button, dialog, options, search } = modalOf(page);
    await search('brass');
    await options.first().click();
    await expect(page).toHaveURL(/lantern#cleaning$/);
    await page.mouse.wheel(0, -200);
    await search('quay');
    const top = await page.evaluate('scrollY');
    await page.goBack();
    await expect(dialog).toBeHidden();
    await expect(page).toHaveURL(/lantern#cleaning$/);
    expect(await page.evaluate('scrollY')).toBe(top);

    await button.click();
    for (const key of ['Escape', '/', 'Escape']) await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(() => history.state.octavoSearch)).toBeFalsy();
    await page.goBack();
    await expect(page).toHaveURL(`${url}docs/intro`);
  });

  test('offers pages to start at', async ({ page }) => {
    const { dialog, search } = modalOf(page);
    await search('');
    await expect(dialog.getByRole('rowgroup', { name: 'Start here' }).getByRole('link')).toHaveCount(5);
    await dialog.getByRole('link', { name: 'Lantern' }).click();
    await expect(page).toHaveURL(`${url}docs/lights/lantern`);
  });

  test('lists more as the reader moves down', async ({ page }) => {
    const { options, search } = modalOf(page);
    await search('almanac');
    await expect(async () => {
      await page.keyboard.press('ArrowDown');
      await expect(options.nth(20)).toHaveAttribute('aria-selected', 'true', { timeout: 1 });
    }).toPass({ intervals: [0] });
    await expect(options.nth(20)).toBeInViewport();
  });

  test('keeps to one part of the site', async ({ page }) => {
    const { dialog, field, titles, search } = modalOf(page);
    await search('lantern');
    await dialog.getByRole('button', { name: 'Blog 1' }).click();
    await expect(titles).toHaveText(['Thaw']);
    await expect(field).toBeFocused();
    await dialog.getByRole('link', { name: 'See 1 result' }).click();
    const main = page.getByRole('main');
    await expect(main.getByRole('heading', { level: 2 })).toHaveText(['Thaw']);
    await main.getByRole('button', { name: 'All' }).click();
    await expect(main.getByRole('heading', { level: 2 })).toHaveText(['Lantern', 'Thaw']);
  });

  test('opens a stored history, tells versions apart, and loses no favourite', async ({ page }) => {
    const saved = (path: string, title: string) => ({ url: `/manual/docs/${path}`, title, parents: [] });
    const stored = {
      recent: [saved('intro', 'Welcome'), saved('1.0/intro', 'Welcome')],
      favorites: Array.from({ length: 10 }, (_, i) => saved(`tides/day-${i}`, `Day ${i}`)),
    };
    await page.evaluate((text) => localStorage.setItem('octavo-search:/manual/', text), JSON.stringify(stored));
    const { button, dialog } = modalOf(page);
    const links = (name: string) => dialog.getByRole('rowgroup', { name }).getByRole('link');
    await button.click();
    await expect(links('Recent')).toHaveText(['Welcome Next', 'Welcome 1.0']);
    await dialog.getByRole('button', { name: 'Save this search' }).first().click();
    await expect(links('Favorite')).toHaveCount(11);
  });

  test('loads on a second try if its code failed to arrive', async ({ page, expectedLogs }) => {
    expectedLogs.push(/ERR_FAILED/);
    await page.route(/(modal|provider)[^/]*\.(js|css)$/, (route) => route.abort());
    const { button, dialog, search, titles } = modalOf(page);
    await button.click();
    await expect(page.getByText('Unable to load search')).toBeVisible();
    await page.unrouteAll();
    await search('brass');
    await expect(titles).toHaveText(['Cleaning']);
    await expect(dialog.locator('.oc-search-head')).toHaveCSS('display', 'flex');
  });

  test('marks results, shows a page once, and leads to a section by keyboard', async ({ page }) => {
    const { dialog, field, options, titles, search } = modalOf(page);
    await search('lantern');
    await expect(titles).toHaveText(['Lantern', 'Thaw']);
    await expect(options.first()).toContainText('Lantern fuel');
    await expect(options.last().locator('mark')).toHaveText('lantern');
    await expect(dialog.getByRole('status')).toHaveText('2 results');
    await expectAccessible(page);

    for (const [key, index] of [
      ['ArrowUp', 1],
      ['ArrowDown', 0],
      ['ArrowRight', 0],
    ] as const) {
      await page.keyboard.press(key);
      await expect(options.nth(index)).toHaveAttribute('aria-selected', 'true');
      await expect(field).toHaveAttribute('aria-activedescendant', await options.nth(index).getAttribute('id'));
    }
    await expect(dialog.getByRole('status')).toHaveText('Lantern fuel');
    await page.evaluate(() => Object.assign(window, { sameDocument: true }));
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`${url}docs/lights/lantern#lantern-fuel`);
    await expect(page.getByRole('heading', { name: 'Lantern fuel' })).toBeInViewport();
    await expect(dialog).toBeHidden();
    expect(await page.evaluate('sameDocument')).toBe(true);
  });

  test('leads to a section by pointer', async ({ page }) => {
    const { options, search } = modalOf(page);
    await search('lantern');
    await options.getByText('Lantern fuel').click();
    await expect(page).toHaveURL(`${url}docs/lights/lantern#lantern-fuel`);
  });

  test('leaves the keys of an input method alone', async ({ page }) => {
    const { dialog, field, titles, search } = modalOf(page);
    await search('');
    const session = await page.context().newCDPSession(page);
    await session.send('Input.imeSetComposition', { text: '灯塔', selectionStart: 2, selectionEnd: 2 });
    await expect(titles).toHaveText(['Thaw']);
    for (const key of ['Enter', 'Escape']) await field.dispatchEvent('keydown', { key, isComposing: true });
    await session.send('Input.insertText', { text: '灯塔' });
    await expect(field).toHaveValue('灯塔');
    await expect(dialog.locator('mark')).toHaveText('灯塔');
  });

  test('keeps recent and favourite results', async ({ page }) => {
    const { button, dialog, options, search } = modalOf(page);
    const listed = (name: string) => dialog.getByRole('rowgroup', { name }).locator('.oc-search-title');
    for (const query of ['brass', 'quay']) {
      await search(query);
      await options.first().click();
    }
    await button.click();
    await expect(listed('Recent')).toHaveText(['Welcome', 'Cleaning']);
    await dialog.getByRole('button', { name: 'Save this search: Cleaning' }).click();
    await expectAccessible(page);

    await load(page, `${url}docs/intro`);
    await button.click();
    await expect(listed('Recent')).toHaveText(['Welcome']);
    await expect(listed('Favorite')).toHaveText(['Cleaning']);
    await dialog.getByRole('button', { name: 'Remove this search from history' }).click();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/lantern#cleaning$/);
    await button.click();
    await dialog.getByRole('button', { name: 'Remove this search from favorites' }).click();
    await expect(dialog).toContainText('No recent searches');
  });

  test('shows content and queries as text', async ({ page }) => {
    const { dialog, options, search } = modalOf(page);
    await search('paint');
    await expect(options).toHaveText([`Signs ${HOSTILE} Paint ${HOSTILE} on the placard.`]);
    await search('<b>zzz</b>');
    await expect(dialog).toContainText('No results for "<b>zzz</b>"');
    await expectAccessible(page);
  });

  test('reports a failed fetch, and fetches again', async ({ page, expectedLogs }) => {
    expectedLogs.push(/ERR_FAILED/);
    const { dialog, titles, search } = modalOf(page);
    for (const kind of ['index', 'terms', 'pages']) {
      await page.unrouteAll();
      await page.route(`**/search/${kind}*.json`, (route) => route.abort());
      await search('');
      await search('brass');
      await expect(dialog.getByRole('alert')).toContainText('Unable to fetch results');
    }
    await expect(dialog.getByRole('alert')).toContainText('You might want to check your network connection.');
    await expectAccessible(page);
    await page.unrouteAll();
    await dialog.getByRole('button', { name: 'Try again' }).click();
    await expect(titles).toHaveText(['Cleaning']);
    await expect(modalOf(page).field).toBeFocused();
  });

  test('recovers when the site is deployed again', async ({ page, expectedLogs }) => {
    expectedLogs.push(/404/);
    const { titles, search } = modalOf(page);
    const opened = page.waitForResponse('**/search/index.json');
    await search('');
    await opened;

    const next = join(scratch(), 'manifest');
    const site = writeSite({ ...harbour, 'docs/a.md': '# Anchorage\n\nMind the kelp.\n' });
    expect(octavoc('compile', site, '--out', next).status).toBe(0);
    await page.route('**/_octavo/**', (route) => {
      const path = join(next, route.request().url().split('/_octavo/')[1]);
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    });
    await search('kelp');
    await expect(titles).toHaveText(['Anchorage']);
  });

  test('fills a phone, and has a way out', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const { dialog, options, search } = modalOf(page);
    await search('almanac');
    await expect(options.nth(7)).toBeAttached();
    expect(await dialog.boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 640 });
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(dialog).toBeHidden();
  });
});

test.describe('the results page', () => {
  test("keeps to the reader's version, and offers the others", async ({ page }) => {
    await load(page, `${url}docs/1.0/intro`);
    const { dialog, titles, search } = modalOf(page);
    await search('lantern');
    await expect(titles).toHaveCount(2);
    await dialog.getByRole('link', { name: 'See all 2 results' }).click();
    await expect(page).toHaveURL(`${url}search?q=lantern&version=1.0`);
    const main = page.getByRole('main');
    await expect(main.getByRole('status')).toHaveText('2 results');
    await expect(main).toContainText('whale oil');
    const inNavbar = page.getByRole('banner').getByRole('link', { name: /^(Next|1\.0)$/ });
    await expect(inNavbar).toHaveText('1.0');

    await main.getByRole('combobox', { name: 'Version' }).selectOption('current');
    await expect(main.getByRole('heading', { level: 2 })).toHaveText(['Lantern', 'Thaw']);
    await expect(page).toHaveURL(`${url}search?q=lantern&version=current`);
    await expect(inNavbar).toHaveText('Next');
    await expectAccessible(page);
  });

  test('loads more on scroll, and renders only what is near', async ({ page }) => {
    await load(page, `${url}search?q=almanac`);
    const main = page.getByRole('main');
    await expect(main.getByRole('status')).toHaveText('60 results');
    await expect(async () => {
      await page.mouse.wheel(0, 5000);
      await expect(main.locator('[aria-posinset="60"]')).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [50] });
    expect(await main.getByRole('listitem').count()).toBeLessThan(25);
  });

  test('is where it was after Back, and adds what was opened to the recent results', async ({ page }) => {
    await load(page, `${url}search?q=almanac`);
    await expect(page).toHaveTitle('Search results for "almanac" | Harbour');
    const link = page.getByRole('main').locator('[aria-posinset="25"]').getByRole('link');
    await expect(async () => {
      await page.mouse.wheel(0, 300);
      await expect(link).toBeInViewport({ timeout: 100 });
    }).toPass({ intervals: [0] });
    await link.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
    const title = await link.textContent();
    await link.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await page.goBack();
    await expect(link).toBeInViewport();
    await page.keyboard.press('/');
    await expect(modalOf(page).titles).toHaveText([title]);
  });

  test('follows its field, and is there again after Back', async ({ page }) => {
    await load(page, `${url}search`);
    const main = page.getByRole('main');
    await expect(main.getByRole('searchbox')).toBeFocused();
    await page.keyboard.type('<i>zz');
    await expect(main.getByRole('heading', { level: 1 })).toHaveText('Search results for "<i>zz"');
    await expect(main).toContainText('No results for "<i>zz"');
    await main.getByRole('searchbox').fill('brass');
    await main.getByRole('link', { name: 'Cleaning' }).click();
    await expect(page).toHaveURL(/lantern#cleaning$/);
    await page.goBack();
    await expect(main.getByRole('searchbox')).toHaveValue('brass');
    await expect(main.getByRole('link', { name: 'Cleaning' })).toBeVisible();
  });
});
