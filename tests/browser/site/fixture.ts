import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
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

/** Scrolls to an example of the open page, and waits until it runs. */
export async function runExample(page: Page, name: string) {
  const frame = page.locator(`[data-example="${name}"]`).first();
  await frame.scrollIntoViewIfNeeded();
  await expect(frame).toHaveAttribute('data-status', 'running', { timeout: 30_000 });
  return { frame, editor: frame.locator('.ProseMirror').first() };
}

/** The editor's own document, not its DOM, in ProseMirror's notation: `doc(paragraph("a ", bold("b")))`. */
export const documentOf = (editor: Locator) => editor.evaluate((element) => String(element.pmViewDesc.node));

/** The same as JSON, which also holds attributes. */
export const jsonOf = (editor: Locator) => editor.evaluate((element) => element.pmViewDesc.node.toJSON());

export { expect };
