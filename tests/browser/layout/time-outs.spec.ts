import {
  blockScripts,
  expect,
  FAILED_REQUEST,
  follow,
  heading,
  hold,
  hydrated,
  LEFT_TO_BROWSER,
  link,
  open,
  requests,
  test,
  withoutPrefetching,
} from './fixtures.ts';

const redBox = (page) => page.getByRole('alert').filter({ has: page.getByRole('button', { name: 'Retry' }) });

/** Leaves the first such request unanswered. The result resolves once it has been made. */
async function hangOnce(page, pattern) {
  await page.route(pattern, () => {}, { times: 1 });
  const made = page.waitForRequest(pattern);
  return () => made;
}

test.beforeEach(async ({ page, expectedLogs }) => {
  expectedLogs.push(FAILED_REQUEST, LEFT_TO_BROWSER);
  await withoutPrefetching(page);
  await page.clock.install();
});

for (const [what, pattern, path, title] of [
  ['data', '**/pages/docs/long.json', 'docs/long', 'Long'],
  ['sidebar', '**/_octavo/sidebars/**', 'docs/long', 'Long'],
  ['code', /fragile[^/]*\.js$/, 'fragile', 'Fragile'],
] as const) {
  test(`a click ends in a load of the whole page if its ${what} never comes`, async ({ page, site }) => {
    await open(page, site);
    const documents = requests(page, 'document');
    const asked = await hangOnce(page, pattern);
    await follow(page, site + path);
    await asked();
    await page.clock.fastForward(20_000);
    await expect(heading(page)).toHaveText(title);
    expect(documents[0]).toBe(`/${path}`);
  });
}

test('a lazy part that is slow ends in the red box, which gives way if the part arrives', async ({ page, site }) => {
  const release = await hold(page, /chart[^/]*\.js$/);
  await open(page, `${site}lazy`);
  await page.getByRole('button', { name: 'Show' }).click();
  await page.clock.fastForward(20_000);
  await expect(redBox(page)).toContainText(/^This content could not be loaded\..*did not answer in time/);
  release();
  await expect(page.getByText('The chart')).toBeVisible();
});

test('a component that never comes does not keep its page from working, and Retry brings it', async ({
  page,
  site,
}) => {
  await hangOnce(page, /counter[^/]*\.js$/);
  await page.goto(`${site}docs/mixed`, { waitUntil: 'commit' });
  await expect(async () => {
    await page.clock.fastForward(20_000);
    await expect(redBox(page)).toBeVisible({ timeout: 500 });
  }).toPass();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('button', { name: 'Knots: 0' })).toBeVisible();
});

test('Retry fetches a style sheet that failed', async ({ page, site }) => {
  await open(page, `${site}lazy`);
  await page.route(/chart[^/]*\.css$/, (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Show' }).click();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByText('The chart')).toHaveCSS('font-style', 'italic');
});

test('a home page whose scripts fail says so, and does not blame the base URL', async ({ page, site }) => {
  await blockScripts(page);
  await page.goto(site);
  await expect(page.getByRole('alert')).toContainText('scripts have not loaded');
  await expect(page.locator('body')).not.toContainText(/base ?URL/i);
});

test('scripts that hang are reported too, until they come', async ({ page, site }) => {
  const release = await hold(page, '**/_octavo/app/*.js');
  await page.goto(`${site}about`, { waitUntil: 'commit' });
  await expect(heading(page)).toHaveText('About');
  await page.clock.fastForward(10_000);
  await expect(page.getByRole('alert')).toContainText('scripts have not loaded');
  release();
  await hydrated(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.locator('html')).not.toHaveAttribute('data-no-scripts');
});

test.describe('on a host like S3', () => {
  test('403 for a missing page gives the not-found page', async ({ page, site }) => {
    await page.route('**/gone.json', (route) => route.fulfill({ status: 403, contentType: 'application/xml' }));
    await open(page, `${site}gone/`);
    await expect(heading(page)).toHaveText('Page Not Found');
  });

  test('pages and sidebars are revalidated', async ({ page, site }) => {
    await page.addInitScript(() => {
      const { fetch } = window;
      window.modes = [];
      window.fetch = (url, options) => {
        window.modes.push([/pages|sidebars/.exec(url)?.[0], options?.cache]);
        return fetch(url, options);
      };
    });
    await open(page, site);
    await link(page, 'Docs').click();
    await expect(heading(page)).toHaveText('Intro');
    expect(await page.evaluate(() => window.modes)).toEqual([
      ['pages', 'no-cache'],
      ['sidebars', 'no-cache'],
    ]);
  });
});
