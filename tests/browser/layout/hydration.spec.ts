import { buildSite, startServer, writeSite } from '../../support/sites.ts';
import { expect, follow, heading, link, open, requests, test, underEachBase, withoutPrefetching } from './fixtures.ts';
import { harbour } from './site.ts';

const occurrences = (text, part) => text.split(part).length - 1;

underEachBase(() => {
  test('a body is sent once, and is still there after leaving and coming back', async ({ page, site }) => {
    await withoutPrefetching(page);
    const fetched = requests(page, 'fetch');
    const html = await (await page.request.get(`${site}docs/long`)).text();
    expect(occurrences(html, 'Paragraph 49 of filler.')).toBe(3);
    await open(page, `${site}docs/long`);
    await link(page, 'Back to the intro').click();
    await expect(heading(page)).toHaveText('Intro');
    await page.goBack();
    await expect(page.getByText('Paragraph 49 of filler.')).toHaveCount(3);
    expect(fetched).toEqual([expect.stringMatching(/intro\.json$/)]);
  });

  test('components in a body work, with real children and no wrappers', async ({ page, site }) => {
    await open(page, `${site}docs/mixed`);
    await page.getByRole('button', { name: 'Knots: 0' }).click();
    await expect(page.locator('button > b')).toHaveText('Knots');
    await expect(page.getByRole('button', { name: 'Knots: 1' })).toBeVisible();
    await expect(page.locator('ul > li > mark')).toHaveText('new');
    await expect(page.getByText('Two masts.')).toHaveCount(0);
    await page.getByRole('tab', { name: 'Ketch' }).click();
    await expect(page.getByText('Two masts.')).toBeVisible();
    await follow(page, `${site}docs/intro`);
    await expect(page.locator('p > a[data-own]').first()).toHaveText('the long page');
  });
});

test('React pages are prerendered, lazy components included', async ({ request, site }) => {
  expect(await (await request.get(`${site}described`)).text()).toContain('<p>High tide</p>');
  expect(await (await request.get(`${site}owned`)).text()).toContain('<h1>Owned by the app</h1>');
});

for (const timezoneId of ['Pacific/Honolulu', 'Pacific/Auckland']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test('a post keeps its date', async ({ page, site }) => {
      await open(page, `${site}blog/2024/03/01/thaw`);
      await expect(page.getByRole('main').locator('time').first()).toHaveText('March 1, 2024');
    });
  });
}

test.describe('a build with React’s development bundle, under its own Content-Security-Policy', () => {
  let server: Awaited<ReturnType<typeof startServer>>;

  test.beforeAll(async () => {
    process.env.NODE_ENV = 'development';
    const out = buildSite(writeSite(harbour));
    delete process.env.NODE_ENV;
    server = await startServer('serve', out, '--csp');
  });
  test.afterAll(() => server.stop());

  test('every kind of page hydrates with no warning, whatever is stored or in the address', async ({ page }) => {
    const messages: string[] = [];
    page.on('console', (message) => messages.push(message.text()));
    await withoutPrefetching(page);
    await page.addInitScript(() => {
      Object.assign(localStorage, {
        theme: 'dark',
        'docs-preferred-version-default': '1.0',
        'docusaurus.tab.rig': 'ketch',
        note: 'a',
      });
      addEventListener('DOMContentLoaded', () => {
        window.prerendered = document.querySelector('#oc-content');
      });
    });
    const docs = ['intro', 'mixed', 'awkward', '100%25', '1.0/intro', 'category/many', 'tags', 'tags/basics'];
    const blog = ['', '2024/03/01/thaw', 'archive', 'tags', 'tags/weather', 'authors', 'authors/desk'];
    const others = ['', 'about', 'links', 'described', 'state', '404.html'];
    for (const path of [...docs.map((path) => `docs/${path}`), ...blog.map((path) => `blog/${path}`), ...others]) {
      await open(page, `${server.url}${path}?a=1#b`);
      expect(await page.evaluate(() => window.prerendered.isConnected), path).toBe(true);
    }
    expect(messages.join(), 'only the development bundle says this').toContain('React DevTools');
  });

  test('the policy allows the site’s own scripts, and no other inline script', async ({ page, expectedLogs }) => {
    expect((await page.request.get(server.url)).headers()['content-security-policy']).not.toMatch(
      /script-src[^;]*unsafe/,
    );
    await open(page, `${server.url}old`);
    await follow(page, '/docs/mixed?docusaurus-theme=dark');
    await page.getByRole('button', { name: 'Knots: 0' }).click();
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    expect(await page.evaluate(() => [window.fileRuns, window.inlineRuns])).toEqual([1, 1]);

    expectedLogs.push(/Executing inline script violates/);
    await page.evaluate(() =>
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
    );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
});
