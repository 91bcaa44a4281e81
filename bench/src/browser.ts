import { type Browser, chromium } from '@playwright/test';
import { findBrowser, LOOPBACK_ONLY } from '../../scripts/find-browser.mjs';

export async function withBrowser<T>(args: string[], use: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [LOOPBACK_ONLY, ...args] });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}
