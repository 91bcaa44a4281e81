import type { Browser, Page as Tab } from '@playwright/test';

/** Opens a tab with an empty cache. */
export async function newTab(browser: Browser): Promise<Tab> {
  const tab = await browser.newPage();
  // tsx wraps each named function in a call of __name, also in code that is sent to the browser.
  const shim = 'window.__name = (value) => value';
  await tab.addInitScript(shim);
  await tab.evaluate(shim);
  return tab;
}
