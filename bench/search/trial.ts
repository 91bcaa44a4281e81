import type { Browser, Page as Tab } from '@playwright/test';
import type { SitePage } from './pages.ts';
import type { Server } from './server.ts';

/** One site, built and served, with both indexes. */
export interface Trial {
  browser: Browser;
  server: Server;
  pages: SitePage[];
  seed: number;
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

/** Asking to save data keeps the site's prefetching out of the count. */
export async function visit({ browser, server }: Trial, page: SitePage): Promise<Tab> {
  const tab = await newTab(browser);
  await tab.addInitScript("Object.defineProperty(navigator.connection, 'saveData', { value: true })");
  await tab.goto(server.origin + encodeURI(page.path), { waitUntil: 'networkidle' });
  await tab.locator('html[data-has-hydrated=true]').waitFor();
  return tab;
}
