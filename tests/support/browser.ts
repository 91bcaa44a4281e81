import { test as base, expect, type Page } from '@playwright/test';
import { buildSite, type Files, removeScratch, startServer, writeSite } from './sites.ts';

const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]']);
const SLOWDOWN = Number(process.env.OCTAVO_SLOWDOWN ?? 1);

interface TestFixtures {
  /** Console errors and warnings that match none of these patterns fail the test. Push to it. */
  expectedLogs: RegExp[];
}

interface WorkerFixtures {
  /** Builds and serves a site once for each worker, and returns its URL, which ends with the base URL. */
  serveSite: (files: Files, ...buildFlags: string[]) => Promise<string>;
}

/** Slows a page's processor and network by the factor in OCTAVO_SLOWDOWN. */
export async function slowDown(page: Page) {
  if (SLOWDOWN <= 1) return;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 25 * SLOWDOWN,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  async page({ page }, use) {
    await slowDown(page);
    await use(page);
  },

  expectedLogs: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const logs: string[] = [];
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) logs.push(`${message.text()} (${message.location().url})`);
      });
      context.on('weberror', (error) => logs.push(String(error.error())));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && !LOOPBACK.has(hostname)) logs.push(`request to ${request.url()}`);
      });
      await use(expected);
      expect(logs.filter((log) => !expected.some((pattern) => pattern.test(log)))).toEqual([]);
    },
    { auto: true },
  ],

  serveSite: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const servers = new Map<string, Awaited<ReturnType<typeof startServer>>>();
      await use(async (files, ...buildFlags) => {
        const key = JSON.stringify([files, buildFlags]);
        const server = servers.get(key) ?? (await startServer('serve', buildSite(writeSite(files), ...buildFlags)));
        servers.set(key, server);
        return server.url;
      });
      for (const server of servers.values()) server.stop();
      removeScratch();
    },
    // It also removes the folders of tests that serve their own sites. A test file must not: later files use these sites.
    { scope: 'worker', auto: true },
  ],
});

export { expect };
