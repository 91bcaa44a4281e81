import { octavo, scratch, writeSite } from '../../support/sites.ts';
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
  underEachBase,
  withoutPrefetching,
} from './fixtures.ts';
import { withoutSwitch } from './site.ts';

const retryButton = (page) => page.getByRole('button', { name: 'Retry' });
const banner = (page) => page.locator('#oc-base-url-banner');

test.beforeEach(({ page, expectedLogs }) => {
  expectedLogs.push(FAILED_REQUEST);
  return withoutPrefetching(page);
});

underEachBase(() => {
  test('a failed load logs a warning and loads the whole page, once', async ({ page, site, expectedLogs }) => {
    expectedLogs.push(LEFT_TO_BROWSER);
    await open(page, `${site}docs/intro`);
    await page.route('**/_octavo/**/*.json', (route) => route.abort());
    const documents = requests(page, 'document');
    await page.evaluate('window.isFirstDocument = true');
    const warning = page.waitForEvent('console', (message) => message.type() === 'warning');
    await link(page, 'its end').click();
    expect((await warning).text()).toMatch(LEFT_TO_BROWSER);
    await expect(heading(page)).toHaveText('Long');
    await hydrated(page);
    await expect(page.locator('#the-end')).toBeInViewport();
    await page.waitForTimeout(200);
    expect(await page.evaluate('window.isFirstDocument')).toBeUndefined();
    expect(documents.filter((path) => !path.endsWith('/'))).toEqual([new URL(`${site}docs/long`).pathname]);
    expect(new Set(documents).size).toBe(documents.length);
  });

  test('a page whose code cannot load ends in the red box, and Retry fetches it again', async ({
    page,
    site,
    expectedLogs,
  }) => {
    expectedLogs.push(LEFT_TO_BROWSER);
    await open(page, site);
    await page.route(/fragile[^/]*\.js($|\?)/, (route) => route.abort());
    await follow(page, `${site}fragile`);
    await expect(page.getByRole('alert').filter({ has: retryButton(page) })).toContainText(/fragile.*\.js/);
    const documents = requests(page, 'document');
    await page.unrouteAll();
    await retryButton(page).click();
    await expect(heading(page)).toHaveText('Fragile');
    expect(documents).toEqual([]);
  });
});

test('Back to a page that cannot be loaded reloads it', async ({ page, site, expectedLogs }) => {
  expectedLogs.push(LEFT_TO_BROWSER);
  await open(page, `${site}about`);
  await follow(page, '/docs/long');
  await expect(heading(page)).toHaveText('Long');
  await page.reload();
  await hydrated(page);
  await page.route('**/about.json', (route) => route.fulfill({ status: 503 }));
  await page.goBack();
  await expect(heading(page)).toHaveText('About');
});

for (const [data, answer, outcome] of [
  ['is answered with the home page too', { contentType: 'text/html', body: '<!doctype html>' }, /not found/i],
  ['fails', { status: 500 }, /answered 500/],
] as const) {
  test(`no reload loop on a host that answers with its home page, where the data ${data}`, async ({
    page,
    site,
    expectedLogs,
  }) => {
    expectedLogs.push(LEFT_TO_BROWSER);
    await page.route('**/nowhere', async (route) => route.fulfill({ response: await route.fetch({ url: site }) }));
    await page.route('**/nowhere.json', (route) => route.fulfill(answer));
    await open(page, site);
    const documents = requests(page, 'document');
    await follow(page, '/nowhere');
    await expect(page.getByRole('main')).toContainText(outcome);
    await page.waitForTimeout(300);
    expect(documents).toEqual(['/nowhere']);
  });
}

test('a tab left open across a deployment reloads for what its bundle does not know', async ({
  page,
  site,
  expectedLogs,
}) => {
  expectedLogs.push(LEFT_TO_BROWSER);
  for (const change of [{ modules: ['@site/src/added.jsx'] }, { version: '9.0' }, { kind: 'app' }]) {
    await open(page, site);
    await page.route(
      '**/docs/long.json',
      async (route) => route.fulfill({ json: { ...(await (await route.fetch()).json()), ...change } }),
      { times: 1 },
    );
    const reloaded = page.waitForEvent('load');
    await follow(page, '/docs/long');
    await reloaded;
    await expect(heading(page)).toHaveText('Long');
  }

  await open(page, site);
  await page.route(/fragile[^/]*\.js$/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await follow(page, '/fragile');
  await expect(heading(page)).toHaveText('Fragile');
});

test('a tab reloads when the sidebar it holds lacks a page that a deployment added', async ({
  page,
  site,
  expectedLogs,
}) => {
  expectedLogs.push(LEFT_TO_BROWSER);
  const beforeTheDeployment = async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('/docs/mixed', '/docs/draft') });
  };
  await page.route(`${site}docs/intro`, beforeTheDeployment);
  await open(page, `${site}docs/intro`);
  await expect(link(page, 'Mixed')).toHaveAttribute('href', '/docs/draft');
  await follow(page, '/docs/mixed');
  await expect(link(page, 'Mixed')).toHaveAttribute('aria-current', 'page');
});

test('a doc whose component cannot load keeps its text, and Retry brings the component', async ({ page, site }) => {
  await page.route(/counter[^/]*\.js($|\?)/, (route) => route.abort());
  await open(page, `${site}docs/mixed`);
  await expect(page.getByText('Before the components.')).toBeVisible();
  await page.unrouteAll();
  await retryButton(page).click();
  await page.getByRole('button', { name: 'Knots: 0' }).click();
  await expect(page.getByRole('button', { name: 'Knots: 1' })).toBeVisible();
});

test('a lazy part shows a spinner after 200 ms', async ({ page, site }) => {
  const release = await hold(page, /chart[^/]*\.js$/);
  await page.clock.install();
  await open(page, `${site}lazy`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const spinner = page.getByRole('status', { name: 'Loading' });
  await page.getByRole('button', { name: 'Show' }).click();
  await page.clock.runFor(199);
  await expect(spinner).toHaveCount(0);
  await page.clock.runFor(1);
  await expect(spinner).toBeVisible();
  release();
  await expect(page.getByText('The chart')).toBeVisible();
  await expect(spinner).toHaveCount(0);
});

test('a lazy part that fails can be retried until it loads', async ({ page, site }) => {
  await open(page, `${site}lazy`);
  const fetched = requests(page);
  await page.route(/chart[^/]*\.js/, (route) => route.abort());
  await page.getByRole('button', { name: 'Show' }).click();
  await retryButton(page).click();
  await expect.poll(() => fetched.filter((path) => path.includes('chart')).length).toBeGreaterThan(1);
  await expect(retryButton(page)).toBeVisible();
  await page.unrouteAll();
  await retryButton(page).click();
  await expect(page.getByText('The chart')).toBeVisible();
});

test('Retry reloads when a deployment has removed the part’s file', async ({ page, site }) => {
  await open(page, `${site}lazy`);
  await page.route(/chart[^/]*\.js/, (route) => route.fulfill({ status: 404 }));
  await page.getByRole('button', { name: 'Show' }).click();
  await Promise.all([page.waitForEvent('load'), retryButton(page).click()]);
  await expect(retryButton(page)).toHaveCount(0);
});

test('a page that throws shows the crash page with its causes, and can be tried again or left', async ({
  page,
  site,
  expectedLogs,
}) => {
  expectedLogs.push(/The mast broke/, /Minified React error #(423|520)/);
  await page.addInitScript('window.broken = true');
  await open(page, `${site}fragile`);
  await expect(page.getByRole('main')).toContainText(/This page crashed\..*The mast broke.*The stay parted.*Rust/s);
  await link(page, 'Docs').click();
  await expect(heading(page)).toHaveText('Intro');
  await page.goBack();
  await expect(page.getByText('This page crashed.')).toBeVisible();
  await page.evaluate('window.broken = false');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(heading(page)).toHaveText('Fragile');
});

test('a part of the frame that throws shows the crash page too', async ({ page, site, expectedLogs }) => {
  expectedLogs.push(/The footer broke/, /Minified React error #(423|520)/);
  await page.addInitScript('window.footerBroken = true');
  await open(page, site);
  await expect(page.locator('body')).toContainText(/This page crashed\..*The footer broke/s);
  await page.evaluate('window.footerBroken = false');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(heading(page)).toHaveText('Home');
});

test('a page module without a default export is named', async ({ page, site, expectedLogs }) => {
  expectedLogs.push(/doesn't have a default export/);
  await open(page, site);
  await follow(page, '/exportless');
  await expect(page.getByRole('main')).toContainText(
    "The page component at /exportless doesn't have a default export. This makes it impossible to render anything. " +
      'Consider default-exporting a React component.',
  );
});

test('a page that throws while it is prerendered fails the build by name, even inside Suspense', () => {
  const site = writeSite({
    'src/pages/leak.jsx': `import { Suspense } from 'react';
      const Hull = () => { throw new Error('Holed'); };
      export default () => <Suspense><Hull /></Suspense>;`,
  });
  const { status, stderr } = octavo('build', site, '--out', `${scratch()}/out`, '--no-cache');
  expect(stderr).toMatch(/\/leak.*Holed/);
  expect(status).toBe(1);
});

test('a home page under a wrong base URL warns with no script file, and suggests the right one', async ({
  page,
  site,
}) => {
  await blockScripts(page);
  await page.route('**/project/site', async (route) => route.fulfill({ response: await route.fetch({ url: site }) }));
  await page.goto(`${site}project/site`);
  await expect(banner(page)).toContainText('built with baseUrl /, so try baseUrl /project/site/ instead');

  await page.goto(`${site}about`);
  await expect(banner(page)).toHaveCount(0);
  await page.unrouteAll();
  await open(page, site);
  await expect(banner(page)).toHaveCount(0);
});

test('a root that leads to the docs warns too, and does not redirect', async ({ page, serveSite }) => {
  const site = await serveSite(withoutSwitch);
  await page.route('**/project/', async (route) => route.fulfill({ response: await route.fetch({ url: site }) }));
  await page.goto(`${site}project/`, { waitUntil: 'commit' });
  await expect(banner(page)).toContainText('try baseUrl /project/ instead');
  await page.waitForTimeout(200);
  expect(page.url()).toBe(`${site}project/`);
});
