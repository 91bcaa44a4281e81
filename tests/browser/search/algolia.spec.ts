import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, expectAccessible, HOSTILE, load, modalOf, test } from './fixtures.ts';

const site = {
  'octavo.yaml': `title: Harbour
baseUrl: /manual/
algolia:
  appId: TESTAPP
  apiKey: public-key
  indexName: harbour
  externalUrlRegex: LOCALHOST
  replaceSearchResultPathname: {from: /old/, to: /docs/}
  searchParameters: {facetFilters: ['audience:crew'], typoTolerance: min}
`,
  'docs/lantern.md': '# Lantern\n\n## Fuel\n\nParaffin.\n',
  'blog/2024-03-01-thaw.md': '# Thaw\n',
};

const LEVELS = [1, 2, 3, 4, 5, 6].map((level) => `hierarchy.lvl${level}`);
const FILTERS = ['language:en', ['docusaurus_tag:default', 'docusaurus_tag:docs-default-current'], 'audience:crew'];

function record(url: string, levels: string[], content: string | null = null) {
  const hierarchy = Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((level) => [`lvl${level}`, levels[level] ?? null]));
  const marked = (text: string) => ({ value: text.replace(/lantern/i, '<mark>$&</mark>') });
  const last = `lvl${levels.length - 1}`;
  const _snippetResult = { hierarchy: { [last]: marked(levels.at(-1)) }, content: content && marked(content) };
  return { objectID: url, type: content ? 'content' : last, url, hierarchy, content, _snippetResult };
}

/** Plays Algolia. The first part of a request's path is the host that the client meant. */
const service = {
  origin: '',
  requests: [],
  records: [],
  /** A status or 'silence' for each of the next requests. */
  faults: [],
};

const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, service.origin);
  const [, host, path] = /^\/([^/]+)(.*)/.exec(pathname);
  const body = await json(request);
  service.requests.push({ host, path, method: request.method, headers: request.headers, searchParams, body });
  const fault = service.faults.shift();
  if (fault === 'silence') return;
  response.writeHead(fault ?? 200, { 'content-type': 'application/json', 'access-control-allow-origin': '*' });
  if (fault) return response.end(JSON.stringify({ message: 'Refused', status: fault }));
  const { query, page = 0, hitsPerPage } = body.requests[0];
  const nbHits = service.records.length;
  const hits = service.records.slice(page * hitsPerPage, (page + 1) * hitsPerPage);
  response.end(JSON.stringify({ results: [{ hits, nbHits, page, nbPages: Math.ceil(nbHits / hitsPerPage), query }] }));
});

test.beforeAll(async () => {
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  service.origin = `http://127.0.0.1:${server.address().port}`;
});

test.afterAll(() => {
  server.closeAllConnections();
  server.close();
});

let url: string;
test.beforeEach(async ({ page, serveSite }) => {
  url = await serveSite(site);
  Object.assign(service, {
    requests: [],
    faults: [],
    records: [record('https://harbour.example/old/lantern', ['Lights', 'Lantern'])],
  });
  await page.addInitScript((origin) => {
    const { open } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.open = function (method, address, ...rest) {
      open.call(this, method, address.replace(/^https:\/\//, `${origin}/`), ...rest);
    };
  }, service.origin);
  await load(page, `${url}docs/lantern`);
});

test.afterEach(() => {
  for (const { path, method, headers, searchParams, body } of service.requests) {
    expect([method, path]).toEqual(['POST', '/1/indexes/*/queries']);
    expect(headers).toMatchObject({ 'content-type': 'text/plain', accept: 'application/json' });
    expect(Object.fromEntries(searchParams)).toMatchObject({
      'x-algolia-agent': expect.stringContaining('Lite'),
      'x-algolia-api-key': 'public-key',
      'x-algolia-application-id': 'TESTAPP',
    });
    expect(body).toEqual({ requests: [expect.objectContaining({ indexName: 'harbour', facetFilters: FILTERS })] });
  }
});

test("the prerendered head has the crawler's tags and the preconnect hint", async ({ page, request }) => {
  const headOf = async (path: string) =>
    page.evaluate(
      (html) =>
        [
          ...new DOMParser()
            .parseFromString(html, 'text/html')
            .head.querySelectorAll('[name^=docsearch], [rel=preconnect]'),
        ]
          .map((tag) => (tag.name ? `${tag.name}=${tag.content}` : `${tag.getAttribute('href')} ${tag.crossOrigin}`))
          .sort(),
      await (await request.get(url + path)).text(),
    );
  const hint = 'https://TESTAPP-dsn.algolia.net anonymous';
  expect(await headOf('docs/lantern')).toEqual([
    'docsearch:docusaurus_tag=docs-default-current',
    'docsearch:language=en',
    'docsearch:version=current',
    hint,
  ]);
  expect(await headOf('blog')).toEqual(['docsearch:docusaurus_tag=blog_posts_list', 'docsearch:language=en', hint]);
  expect((await request.get(`${url}_octavo/search/index.json`)).status()).toBe(404);
});

test('the modal asks as DocSearch does, and leads to local pages', async ({ page }) => {
  const elsewhere = `${url.replace('127.0.0.1', 'localhost')}blog`;
  service.records.push(
    record(elsewhere, ['News &amp; notes', 'Thaw']),
    record('https://harbour.example/manual/docs/lantern#fuel', ['Lights', 'Lantern', 'Fuel'], `A lantern ${HOSTILE}`),
    record('javascript:alert(1)', ['Lights', 'Script']),
    record('https://harbour.example//other.example/x', ['Lights', 'Slashes']),
  );
  const { dialog, options, search } = modalOf(page);
  await search('lantern'.padEnd(70, '!'));
  await expect(options).toHaveText(['Lantern', `Fuel A lantern ${HOSTILE}`, 'Slashes', 'Thaw']);
  await expect(dialog.getByRole('group', { name: 'News & notes' })).toBeVisible();
  await expect(dialog.locator('mark')).toHaveText(['Lantern', 'lantern']);
  expect(await options.evaluateAll((rows) => rows.map((row) => row.getAttribute('href')))).toEqual([
    '/manual/docs/lantern',
    '/manual/docs/lantern#fuel',
    '/manual/other.example/x',
    elsewhere,
  ]);
  expect(service.requests.map(({ host, body }) => [host, body.requests[0]])).toEqual([
    [
      'TESTAPP-dsn.algolia.net',
      {
        indexName: 'harbour',
        query: 'lantern'.padEnd(70, '!'),
        attributesToRetrieve: ['hierarchy.lvl0', ...LEVELS, 'content', 'type', 'url'],
        attributesToSnippet: [...LEVELS, 'content'].map((field) => `${field}:10`),
        snippetEllipsisText: '…',
        highlightPreTag: '<mark>',
        highlightPostTag: '</mark>',
        hitsPerPage: 20,
        clickAnalytics: false,
        typoTolerance: 'min',
        facetFilters: FILTERS,
      },
    ],
  ]);
  await expectAccessible(page);
  await options.nth(1).click();
  await expect(page).toHaveURL(`${url}docs/lantern#fuel`);
});

test('the results page asks for page after page', async ({ page }) => {
  service.records = Array.from({ length: 40 }, (_, i) =>
    record(`https://harbour.example/docs/${i}`, ['Tides', `Day ${i}`]),
  );
  const { dialog, options, search } = modalOf(page);
  await search('day');
  await expect(options).toHaveCount(5);
  await dialog.getByRole('link', { name: 'See all 40 results' }).click();
  await expect(page).toHaveURL(`${url}search?q=day`);
  await expect(async () => {
    await page.mouse.wheel(0, 5000);
    await expect(page.getByRole('link', { name: 'Day 39' })).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [50] });
  expect(service.requests.slice(1).map(({ body }) => body.requests[0])).toMatchObject(
    [0, 1, 2].map((page) => ({ page, hitsPerPage: 15, advancedSyntax: true })),
  );
});

test('no hits', async ({ page }) => {
  service.records = [];
  const { dialog, search } = modalOf(page);
  await search('  ');
  await search('kraken');
  await expect(dialog).toContainText('No results for "kraken"');
  expect(service.requests).toHaveLength(1);
});

for (const [name, faults] of [
  ['a 4xx, which is final', [403]],
  ['a 5xx from every host', [500, 502, 503, 500]],
  ['a time-out, and then no better', ['silence', 500, 500, 500]],
] as const) {
  test(`${name}: the error screen, and another try`, async ({ page, expectedLogs }) => {
    expectedLogs.push(/status of [45]0\d/);
    service.faults = [...faults];
    const { dialog, options, search } = modalOf(page);
    await search('lantern');
    await expect(dialog.getByRole('alert')).toContainText('Unable to fetch results');
    expect(new Set(service.requests.map(({ host }) => host)).size).toBe(faults.length);
    await dialog.getByRole('button', { name: 'Try again' }).click();
    await expect(options).toHaveText(['Lantern']);
  });
}

test('a time-out goes on to the next host', async ({ page }) => {
  service.faults = ['silence'];
  const { options, search } = modalOf(page);
  await search('lantern');
  await expect(options).toHaveText(['Lantern']);
  expect(service.requests[1].host).toMatch(/^TESTAPP-[123]\.algolianet\.com$/);
});
