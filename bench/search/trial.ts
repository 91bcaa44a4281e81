import type { Browser, Page as Tab } from '@playwright/test';
import type { SitePage } from './pages.ts';
import type { Server } from './server.ts';
import { newTab } from './tab.ts';

/** One site, built and served, with both indexes. */
export interface Trial {
  browser: Browser;
  server: Server;
  pages: SitePage[];
  seed: number;
  /** The most queries of each kind. */
  queries: number;
  /** Each is a query, and a pattern for the addresses that answer it. */
  questions: [string, string][];
  listMisses: boolean;
}

/** The rows of a table, by label. `met` is null for a row with nothing to measure. */
export type Rows = Record<string, Record<string, number | boolean | null>>;

/** Waits until the page has finished its own prefetching. */
export async function visit({ browser, server }: Trial, page: SitePage): Promise<Tab> {
  const tab = await newTab(browser);
  await tab.goto(server.origin + encodeURI(page.path));
  await tab.locator('html[data-has-hydrated=true]').waitFor();
  for (let sent = -1; sent < server.sent(); await tab.waitForTimeout(1000)) sent = server.sent();
  return tab;
}
