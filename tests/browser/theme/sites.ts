import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { test as base } from '../../support/browser.ts';
import { parseTxtar } from '../../support/sites.ts';

export { expect } from '../../support/browser.ts';

export const fixture = (name: string) =>
  parseTxtar(readFileSync(new URL(`fixtures/${name}.txtar`, import.meta.url), 'utf8'));

/** One path for each kind of page in the handbook. */
export const KINDS = {
  doc: 'docs/specimen',
  tabs: 'docs/tabs',
  oldDoc: 'docs/1.0/intro',
  category: 'docs/category/paper',
  docTags: 'docs/tags',
  docTag: 'docs/tags/paper',
  post: 'blog/2024/03/01/thaw',
  blogList: 'blog',
  blogArchive: 'blog/archive',
  blogTags: 'blog/tags',
  blogTag: 'blog/tags/seasons',
  blogAuthors: 'blog/authors',
  blogAuthor: 'blog/authors/desk',
  page: 'about',
  landing: 'welcome',
  notFound: '404.html',
};

export const LEAVES = 900;
export const POSTS = 230;
export const leaf = (number: number) => `Leaf ${String(number).padStart(3, '0')}`;
export const leafPath = (number: number) => `docs/leaves/${String(number).padStart(3, '0')}`;

/** A site whose sidebar comes in chunks and whose lists are long, with styles of its own. */
function library() {
  const files = fixture('library');
  for (let number = 0; number < LEAVES; number++) {
    // Some labels wrap, so that rows differ from their estimated height.
    const label = leaf(number) + (number % 7 === 3 ? ', whose label is long enough to take a second line' : '');
    files[`${leafPath(number)}.md`] = `# ${label}\n`;
  }
  for (let number = 0; number < 120; number++) {
    files[`docs/shelves/shelf-${number % 3}/book-${number}.md`] = `# Book ${number}\n`;
  }
  files['src/pages/samples.md'] = '```js\nfold(sheet);\ntrim(sheet);\nsew(sheet);\n```\n\n'.repeat(60);
  for (let number = 0; number < POSTS; number++) {
    const date = new Date(Date.UTC(2024, 11, 31 - number * 5)).toISOString().slice(0, 10);
    files[`blog/${date}-entry.md`] = `# Entry ${number}\n`;
  }
  return files;
}

export const MOBILE = { width: 375, height: 720 };

export async function visit(page: Page, url: string) {
  await page.goto(url);
  await page.locator('html[data-has-hydrated=true]').waitFor({ state: 'attached' });
}

/** Runs in the page. Gives a colour as red, green and blue, in whatever space the style sheet has it. */
export function paintedColor(element: Element, property: string) {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  canvas.fillStyle = getComputedStyle(element).getPropertyValue(property);
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export const test = base.extend<object, { handbook: string; library: string }>({
  handbook: [async ({ serveSite }, use) => use(await serveSite(fixture('handbook'))), { scope: 'worker' }],
  library: [async ({ serveSite }, use) => use(await serveSite(library())), { scope: 'worker' }],
});
