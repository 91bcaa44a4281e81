import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { captures, exampleNames, htmlOf, pageData, pathsOf, readManifest } from './built.ts';
import { dist, expect, test } from './fixture.ts';
import { POSTS, ROUTES, TAGS } from './promised-routes.ts';

function sidebarLinks(file: string): string[] {
  const links = (item) => {
    if (item.type === 'chunk') return sidebarLinks(item.file);
    return [...(item.href ? [item.href] : []), ...(item.items ?? []).flatMap(links)];
  };
  return readManifest(file).items.flatMap(links);
}

test('every promised route is built', () => {
  expect(ROUTES.filter((route) => !pathsOf().includes(route))).toEqual([]);
  expect(pathsOf().filter((path) => /^\/docs\/extensions\/.+-extension$/.test(path)).length).toBeGreaterThanOrEqual(50);
  expect(pathsOf().filter((path) => path.startsWith('/docs/api/extension-')).length).toBeGreaterThanOrEqual(50);
});

test('the blog has exactly the promised posts and tags', () => {
  expect(pathsOf('post').sort()).toEqual(POSTS.toSorted());
  expect(
    pathsOf()
      .filter((path) => /^\/blog\/tags\/[^/]+$/.test(path))
      .sort(),
  ).toEqual(TAGS.toSorted());
});

test('one sidebar lists every doc once, except three', () => {
  const { sidebar } = pageData('/docs/');
  expect(sidebar.name).toBe('docs');

  const listed = sidebarLinks(sidebar.files[0]);
  expect(listed).toEqual([...new Set(listed)]);
  expect(
    pathsOf('doc')
      .filter((path) => !listed.includes(path))
      .sort(),
  ).toEqual(['/docs/commands/blur', '/docs/commands/focus', '/docs/showcase/']);
});

test('the frame has its links, and says that the guide is independent', async ({ page }) => {
  const site = readManifest('site.json');
  expect(site.navbar.items.flatMap((item) => item.label ?? [])).toEqual(['Docs', 'Blog', 'Chat', 'Source code']);
  expect(site.footer.columns.map((column) => column.title)).toEqual(['Docs', 'Community', 'More']);
  expect(site.collections[0].versions.map((version) => version.label)).toEqual(['Next']);

  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(page.getByRole('main')).toContainText('This guide is independent');
  await expect(page.getByRole('contentinfo')).toContainText('An independent guide');
  await expect(page.getByText('Written for Remirror 3.')).toBeVisible();
});

// The compiler checks the links of Markdown, but cannot see into React.
test('the links of React pages lead to pages and anchors that exist', () => {
  const links = pathsOf('app').flatMap((path) => captures(htmlOf(path), /<a [^>]*href="(\/[^"]*)"/g));
  expect(links).toContain('/docs/extensions/bold-extension');

  const broken = [...new Set(links)].filter((link) => {
    const [path, id] = link.split('#');
    return !existsSync(join(dist, path, 'index.html')) || (id && !htmlOf(path).includes(`id="${id}"`));
  });
  expect(broken).toEqual([]);
});

test('every example is on a page', () => {
  const shown = new Set(pathsOf().flatMap((path) => captures(htmlOf(path), /data-example="([^"]+)"/g)));
  expect([...shown].sort()).toEqual(exampleNames().sort());
});

test('the extensions are grouped alike in the sidebar and on their index of cards', async ({ page }) => {
  const guides = sidebarLinks(pageData('/docs/').sidebar.files[0]).filter((href) =>
    /^\/docs\/extensions\/./.test(href),
  );
  await page.goto('/docs/extensions/');
  expect(await page.locator('main .oc-card a').evaluateAll((links) => links.map((link) => link.pathname))).toEqual(
    guides,
  );
});

test('the tag index has a card for each tag, with its count and description', async ({ page }) => {
  await page.goto('/blog/tags');
  const cards = page.locator('main .oc-card');
  await expect(cards).toHaveCount(TAGS.length);
  await expect(cards.nth(1).locator('> *')).toHaveText([
    'announcement',
    '3',
    'What each major version of Remirror changed.',
  ]);
  await cards.nth(1).click();
  await expect(page.locator('.oc-post-preview')).toHaveCount(3);
});
