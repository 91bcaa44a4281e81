import { defineConfig } from '@playwright/test';
import { findBrowser, LOOPBACK_ONLY } from './scripts/find-browser.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: { launchOptions: { executablePath: findBrowser(), args: [LOOPBACK_ONLY] } },
});
