import type { Browser, Page as Tab } from '@playwright/test';
import type { SitePage } from './pages.ts';
import type { Server } from './server.ts';

/** One site, built and served, with both indexes. */
export interface Trial {
  browser: Browser;
  server: Server;
  pages: SitePage[];
  seed: number;
  /** The most queries of each kind. */
  queries: number;
  listMisses: boolean;
}

/** The rows of a table, by label. `met` is null for a row with nothing to measure. */
export type Rows = Record<string, Record<string, number | boolean | null>>;

/** Opens a tab with an empty cache. */
export async function newTab(browser: Browser): Promise<Tab> {
  const tab = await browser.newPage();
  // tsx wraps each named function in a call of __name, also in code that is sent to the browser.
  const shim = 'window.__name = (value) => value';
  await tab.addInitScript(shim);
  await tab.evaluate(shim);
  return tab;
}

/** Waits until the page has finished its own prefetching. */
export async function visit({ browser, server }: Trial, page: SitePage): Promise<Tab> {
  const tab = await newTab(browser);
  await tab.goto(server.origin + encodeURI(page.path));
  await tab.locator('html[data-has-hydrated=true]').waitFor();
  for (let sent = -1; sent < server.sent(); await tab.waitForTimeout(1000)) sent = server.sent();
  return tab;
}
