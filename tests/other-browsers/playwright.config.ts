import { defineConfig } from '@playwright/test';

export default defineConfig({
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  outputDir: '../../test-results/other-browsers',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
