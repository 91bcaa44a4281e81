import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { findOtherBrowsers } from '../../scripts/find-browser.mjs';
import { removeScratch, repository, startServer } from '../support/sites.ts';
import type { Driver } from './driver.ts';
import { launchFirefox } from './firefox.ts';
import { launchWebKit } from './webkit.ts';

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

interface Running {
  driver: Driver;
  errors: string[];
  siteUrl: string;
}

export interface Reader extends Driver {
  /** Loads a route of the site, and waits until it has hydrated. */
  open(route: string): Promise<void>;
  /** Waits for something to hold of an expression in the page. */
  expect(expression: string): ReturnType<typeof expect.poll>;
}

/** A journey fails on any error in the page. It leaves a screenshot of its end in test-results/other-browsers. */
export const test = base.extend<{ reader: Reader }, { running: Running | undefined }>({
  running: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const program = findOtherBrowsers()[project.name];
      if (!program) return use(undefined);
      const site = await startServer('serve', join(repository, 'apps/site/dist'));
      // It refuses everything, so that neither a page nor the browser itself reaches another host.
      const refusing = createServer((_, response) => response.writeHead(403).end()).listen(0, '127.0.0.1');
      try {
        await once(refusing, 'listening');
        const proxy = `127.0.0.1:${(refusing.address() as AddressInfo).port}`;
        const errors: string[] = [];
        const driver = await LAUNCHERS[project.name]({ program, proxy, onError: (text: string) => errors.push(text) });
        await use({ driver, errors, siteUrl: site.url });
        await driver.close();
      } finally {
        site.stop();
        refusing.close();
        removeScratch();
      }
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  async reader({ running }, use, info) {
    if (!running) return info.skip(true, `${info.project.name} is not installed`);
    const { driver, errors, siteUrl } = running;
    const reader: Reader = {
      ...driver,
      expect: (expression) => expect.poll(() => driver.evaluate(expression), { message: expression }),
      async open(route) {
        await driver.goto(new URL(route, siteUrl).href);
        await reader.expect('document.documentElement.dataset.hasHydrated').toBe('true');
      },
    };
    await driver.resize(1280, 800);
    await use(reader);
    writeFileSync(info.outputPath('end.png'), await driver.screenshot());
    await driver.evaluate('localStorage.clear()');
    expect(errors.splice(0)).toEqual([]);
  },
});
