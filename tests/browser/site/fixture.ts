import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ElementHandle, Locator, Page } from '@playwright/test';
import { test as base, expect } from '../../support/browser.ts';
import { repository, startServer } from '../../support/sites.ts';

export const dist = join(repository, 'apps/site/dist');

/** Serves the built site, so that `page.goto('/docs/')` opens one of its routes. */
export const test = base.extend<object, { siteUrl: string }>({
  siteUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (!existsSync(dist)) throw new Error('The site is not built. Run `pnpm turbo run build` first.');
      const server = await startServer('serve', dist);
      await use(server.url);
      server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),
});

/** Waits until the open page has hydrated. A locator would cost more, since it first injects Playwright's engine. */
export const hydrated = (page: Page) =>
  page.evaluate(async () => {
    while (!document.querySelector('html[data-has-hydrated="true"] main'))
      await new Promise((resolve) => setTimeout(resolve, 5));
  });

/** Goes to a route as a link does, without loading the app anew. A new tab has to load it first. */
export async function follow(page: Page, href: string) {
  if (page.url() === 'about:blank') {
    await page.goto(href);
    return hydrated(page);
  }
  await page.evaluate((href) => {
    const link = Object.assign(document.body.appendChild(document.createElement('a')), { href });
    link.click();
    link.remove();
  }, href);
  await page.waitForURL(href);
}

/** Scrolls to an example of the open page, and waits until it runs. */
export async function runExample(page: Page, name: string) {
  const frame = page.locator(`[data-example="${name}"]`).first();
  await frame.scrollIntoViewIfNeeded();
  await expect(frame).toHaveAttribute('data-status', 'running', { timeout: 30_000 });
  return { frame, editor: frame.locator('.ProseMirror').first() };
}

/** The editor's own document, not its DOM, in ProseMirror's notation: `doc(paragraph("a ", bold("b")))`. */
export const documentOf = (editor: Locator | ElementHandle) =>
  editor.evaluate((element) => String(element.pmViewDesc.node));

/** The same as JSON, which also holds attributes. */
export const jsonOf = (editor: Locator) => editor.evaluate((element) => element.pmViewDesc.node.toJSON());

export { expect };
