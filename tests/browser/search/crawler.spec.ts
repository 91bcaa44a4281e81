import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from '../../support/browser.ts';
import { repository } from '../../support/sites.ts';

const SITE = `
-- octavo.yaml --
algolia: {appId: TESTAPP, apiKey: key, indexName: docs}
navbar:
  items: [{type: docSidebar, sidebarId: defaultSidebar, label: Manual}, {to: /blog, label: News}]
-- docs/intro.md --
---
tags: [tides]
---
# Intro

Words.

## Setting up

- An item
-- docs/boats/_category_.json --
{"label": "Boats"}
-- docs/boats/small/index.md --
# Small boats
-- docs/boats/small/skiff.md --
A notice before the title.

# Skiff
-- docs/boats/tug.md --
# Tug
-- blog/authors.yml --
keeper: {name: Keeper, page: true}
-- blog/2024-03-01-thaw.md --
---
title: Thaw
tags: [ice]
authors: keeper
---
Words.
`;

/** The selectors of DocSearch's template for Docusaurus, which existing crawlers have. */
const USUAL_GROUP = '.menu__link.menu__link--sublist.menu__link--active, .navbar__item.navbar__link--active';
const USUAL_TITLE = 'header h1';

function settingsInManual() {
  const manual = readFileSync(join(repository, 'docs/docs/algolia.md'), 'utf8');
  const [, code] = /```js title="Crawler editor"\n(.*?)```/s.exec(manual);
  const settings = runInNewContext(code, { Crawler: Object });
  const removed = [];
  const { recordProps } = settings.actions[0].recordExtractor({
    $: (selector) => ({ remove: () => removed.push(selector) }),
    helpers: { docsearch: (options) => options },
  });
  return { ...recordProps, removed, facets: settings.initialIndexSettings.INDEX.attributesForFaceting };
}

// The crawler reads the prerendered HTML.
test.use({ javaScriptEnabled: false });

for (const [path, group, title, tag] of [
  ['docs/intro', 'Manual', 'Intro', 'docs-default-current'],
  ['docs/boats/tug', 'Boats', 'Tug', 'docs-default-current'],
  ['docs/boats/small/', 'Small boats', 'Small boats', 'docs-default-current'],
  ['docs/boats/small/skiff', 'Small boats', 'Skiff', 'docs-default-current'],
  ['blog/2024/03/01/thaw', 'News', 'Thaw', 'default'],
]) {
  test(`the usual selectors and the manual's find the group and the title of ${path}`, async ({ page, serveSite }) => {
    await page.goto((await serveSite(SITE)) + path);
    const { lvl0, lvl1 } = settingsInManual();
    for (const selector of [USUAL_GROUP, lvl0.selectors]) await expect(page.locator(selector)).toHaveText([group]);
    for (const selector of [USUAL_TITLE, lvl1[0]]) await expect(page.locator(selector)).toHaveText([title]);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText([title]);
    await expect(page.locator(USUAL_GROUP)).toBeHidden();
    await expect(page.locator('[name="docsearch:docusaurus_tag"]')).toHaveAttribute('content', tag);
  });
}

test("the manual's settings take a page's own text, and make a facet of each of its tags", async ({
  page,
  serveSite,
}) => {
  await page.goto(`${await serveSite(SITE)}docs/intro`);
  const { lvl2, content, removed, facets } = settingsInManual();
  await expect(page.locator(lvl2)).toHaveText(['Setting up']);
  await expect(page.locator(`:is(${content}):not(:is(${removed}) *)`)).toHaveText(['Words.', 'An item']);
  const tags = await page.locator('[name^="docsearch:"]').all();
  const names = await Promise.all(tags.map(async (tag) => (await tag.getAttribute('name')).split(':')[1]));
  expect(names.filter((name) => facets.includes(name)).sort()).toEqual(['docusaurus_tag', 'language', 'version']);
});

test('lists have tags that no search asks for', async ({ page, serveSite }) => {
  for (const [path, tag] of Object.entries({
    blog: 'blog_posts_list',
    'blog/tags': 'blog_tags_list',
    'blog/tags/ice': 'blog_tags_posts',
    'blog/authors': 'blog_authors_list',
    'blog/authors/keeper': 'blog_authors_posts',
    'docs/tags': 'doc_tags_list',
    'docs/tags/tides': 'doc_tag_doc_list',
  })) {
    await page.goto((await serveSite(SITE)) + path);
    await expect(page.locator('[name="docsearch:docusaurus_tag"]')).toHaveAttribute('content', tag);
  }
});
