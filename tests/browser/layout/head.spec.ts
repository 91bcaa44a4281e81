import { expect, follow, heading, open, test, underEachBase } from './fixtures.ts';
import { AWKWARD, followsSystem, withoutSwitch } from './site.ts';

/** What the head says, by the name of each tag. A name that stands twice has both values. */
function readHead(page) {
  return page.evaluate(() => {
    const head = { title: document.title, class: document.documentElement.className };
    for (const tag of document.querySelectorAll(
      'meta[content], link[rel=canonical], link[rel=alternate], link[rel=icon], link[rel=preconnect]',
    )) {
      const name = ['name', 'property', 'type', 'rel'].map((key) => tag.getAttribute(key)).find(Boolean);
      const value = tag.getAttribute('content') ?? tag.getAttribute('href');
      head[name] = name in head ? [head[name], value] : value;
    }
    return head;
  });
}

async function prerenderedHead(browser, url) {
  const context = await browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(url);
  const head = await readHead(page);
  await context.close();
  return head;
}

underEachBase(() => {
  test('the HTML of a doc describes it', async ({ browser, site, basePath }) => {
    const origin = `https://harbour.example${basePath}`;
    expect(await prerenderedHead(browser, `${site}docs/intro`)).toMatchObject({
      title: 'Intro | Harbour',
      description: 'Where to start',
      keywords: 'boats,ropes',
      canonical: `${origin}docs/intro`,
      'og:title': 'Intro | Harbour',
      'og:description': 'Where to start',
      'og:url': `${origin}docs/intro`,
      'og:image': `${origin}img/icon.svg`,
      'twitter:card': 'summary',
      icon: `${basePath}img/icon.svg`,
      generator: expect.stringMatching(/octavo.*\d/i),
      'application/rss+xml': `${basePath}blog/rss.xml`,
      'text/markdown': `${basePath}docs/intro.md`,
      'docsearch:language': 'en',
      'docsearch:version': 'current',
      'docsearch:docusaurus_tag': 'docs-default-current',
      docusaurus_tag: 'docs-default-current',
    });
  });
});

test('after each navigation the head is that of the page’s own HTML', async ({ page, browser, site }) => {
  await open(page, `${site}described`);
  const expectations = {
    'docs/intro': { class: '' },
    'blog/2024/03/01/thaw': { 'og:type': 'article', docusaurus_tag: 'default' },
    'docs/hidden': { robots: 'noindex, nofollow' },
    'docs/Über uns': { canonical: 'https://harbour.example/docs/%C3%9Cber%20uns' },
    described: { title: 'Inner | Harbour', description: 'Said by the page', robots: 'noarchive', class: 'described' },
    '': { title: 'Harbour', description: 'Notes on boats' },
  };
  for (const [path, expected] of Object.entries(expectations)) {
    const prerendered = await prerenderedHead(browser, site + path);
    expect(prerendered).toMatchObject(expected);
    await follow(page, site + path);
    await expect.poll(() => readHead(page)).toEqual(prerendered);
  }
  await expect(page.locator('head title')).toHaveCount(1);
  expect(await page.evaluate(() => [window.fileRuns, window.inlineRuns])).toEqual([1, 1]);
  await expect(page.locator('html')).toHaveCSS('--configured', 'yes');
});

test('the locale, noIndex and Algolia show in the document', async ({ page, serveSite, request }) => {
  await open(page, await serveSite(followsSystem));
  await expect(page.locator('html[lang=ar-EG][dir=rtl]')).toBeAttached();
  const html = await (await request.get(`${await serveSite(withoutSwitch)}docs/intro/`)).text();
  expect(html).toContain('<meta name="robots" content="noindex, nofollow"');
  expect(html).toContain('<link rel="preconnect" href="https://APP-dsn.algolia.net" crossorigin="anonymous">');
});

test('text that looks like markup or a replacement pattern stays text', async ({ page, site }) => {
  const expectLiteral = async () => {
    await expect(heading(page)).toHaveText(AWKWARD);
    expect(await readHead(page)).toMatchObject({ title: `${AWKWARD} | Harbour`, description: AWKWARD });
    await expect(page.locator('#oc-root b')).toHaveCount(0);
  };
  await open(page, `${site}docs/awkward`);
  await expectLiteral();
  await open(page, `${site}described`);
  await follow(page, '/docs/awkward');
  await expectLiteral();

  const html = await (await page.request.get(`${site}described`)).text();
  expect(JSON.parse(/ld\+json"[^>]*>(.*?)<\/script>/.exec(html)[1])).toEqual({ name: AWKWARD });
});
