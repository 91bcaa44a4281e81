// What the tests of each way to install share: a site that needs all of the package, and checks of the project.
import { spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Page, expect as playwrightExpect } from '@playwright/test';
import { expect, onTestFinished } from 'vitest';
import { findBrowser, LOOPBACK_ONLY } from '../../scripts/find-browser.mjs';
import { npm, run, userEnv } from '../support/commands.ts';
import { scratch, writeSite } from '../support/sites.ts';

export const expectInPage = playwrightExpect.configure({ timeout: 30_000 });

/** A value for PATH with nothing on it but Node and these programs. */
export function pathWith(...programs: string[]) {
  const folder = scratch();
  symlinkSync(process.execPath, join(folder, 'node'));
  for (const name of programs) symlinkSync(run('sh', ['-c', `command -v ${name}`]).trim(), join(folder, name));
  return folder;
}

export const withoutGo = (cwd: string) => ({ cwd, env: { ...userEnv, PATH: pathWith(), NO_COLOR: '1' } });
export const command = (project: string, name = 'octavo') => join(project, 'node_modules/.bin', name);
export const octavoIn = (project: string, ...args: string[]) => run(command(project), args, withoutGo(project));

/** Starts an installed server, and opens its page. The test fails if the page logs an error. */
export async function open(project: string, program: string, ...args: string[]): Promise<Page> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [LOOPBACK_ONLY] });
  const server = spawn(command(project, program), [...args, '--host', '127.0.0.1', '--port', '0'], withoutGo(project));
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await browser.close();
    server.kill();
    expect(errors).toEqual([]);
  });
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/\S+/.exec(line) ?? [];
    if (url) return page.goto(url, { waitUntil: 'networkidle', timeout: 90_000 }).then(() => page);
  }
  throw new Error(`${program} ended without serving`);
}

export const HARBOUR = `
-- octavo.yaml --
title: Harbour
i18n: {defaultLocale: en, locales: [en, fr]}
plugins: [./tides.ts]
app: src/app.tsx
-- tides.ts --
import type { PluginModule } from '@octavo/cli/plugin';

const tides: PluginModule = () => ({
  name: 'tides',
  generatePages: () => [{ file: 'docs/tides.md', content: '# Tides\\n\\nHigh water is at noon.\\n' }],
});
export default tides;
-- src/app.tsx --
import app from '@octavo/cli/app';
import { defineApp, useSite } from '@octavo/layout';
import { ownLocale } from '@octavo/manifest';
import { Admonition } from '@octavo/theme';
import { useState } from 'react';

function Footer() {
  const [count, setCount] = useState(0);
  return (
    <Admonition type="tip">
      <button onClick={() => setCount(count + 1)}>{\`Bells in \${ownLocale(useSite()).code}: \${count}\`}</button>
    </Admonition>
  );
}
export default defineApp({ ...app, slots: { ...app.slots, Footer } });
-- src/pages/index.md --
---
hero:
  title: Welcome ashore
  actions: [{label: Moor here, to: /docs/mooring}]
---
-- docs/mooring.md --
# Mooring
-- i18n/fr/docusaurus-plugin-content-docs/current/mooring.md --
# Amarrage
`;

/** Goes through the site above. Its footer works only if it shares one React and one layout with the app. */
export async function visitHarbour(page: Page) {
  await expectInPage(page.getByRole('heading', { name: 'Welcome ashore' })).toBeVisible();
  await page.goto(new URL('fr/', page.url()).href);
  // On a slow machine a click can come before the page is hydrated.
  await expectInPage(async () => {
    await page.getByRole('button', { name: 'Bells in fr' }).click();
    await expectInPage(page.getByText(/Bells in fr: [1-9]/)).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 60_000 });
  await page.getByRole('link', { name: 'Moor here' }).click();
  await expectInPage(page.getByRole('heading', { name: 'Amarrage' })).toBeVisible();
  await page.getByRole('link', { name: 'Tides' }).first().click();
  await expectInPage(page.getByText('High water is at noon.')).toBeVisible();
}

/** Builds a site with a locale, a plugin, a landing page and an app in the project's own folder, and reads it. */
export async function expectToBuildHarbour(project: string) {
  writeSite(HARBOUR, project);
  octavoIn(project, 'build', '--strict');
  await visitHarbour(await open(project, 'octavo', 'serve', 'build'));
}

export const OTHER_SYSTEMS = [
  { os: 'darwin', cpu: 'arm64' },
  { os: 'win32', cpu: 'x64' },
];

/** Runs `npm ci` as another system would, on what a user commits of a project. Returns the folder and npm's report. */
export async function cleanInstall(project: string, { os, cpu }: (typeof OTHER_SYSTEMS)[number], ...flags: string[]) {
  const clone = scratch();
  for (const name of readdirSync(project).filter((each) => /^package.*\.json$|\.tgz$/.test(each))) {
    cpSync(join(project, name), join(clone, name));
  }
  return { clone, printed: await npm(['ci', `--os=${os}`, `--cpu=${cpu}`, ...flags], clone) };
}

/** The lock file has one package of ours, and needs none that only some systems can install. */
export function expectPortableLock(project: string) {
  type Locked = { os?: string[]; cpu?: string[]; optional?: boolean };
  const lock = readFileSync(join(project, 'package-lock.json'), 'utf8');
  const packages = Object.entries<Locked>(JSON.parse(lock).packages);
  expect(new Set(lock.match(/@octavo\/[\w-]+/g))).toEqual(new Set(['@octavo/cli']));
  expect(packages.filter(([, { os, cpu, optional }]) => (os || cpu) && !optional)).toEqual([]);
  for (const { os, cpu } of OTHER_SYSTEMS) expect(lock).toContain(`"node_modules/@rolldown/binding-${os}-${cpu}`);
  expect(packages.map(([name]) => name).filter((name) => name.endsWith('/react'))).toEqual(['node_modules/react']);
  for (const name of ['katex', 'mermaid', 'sharp', '@takumi-rs/core']) {
    expect(existsSync(join(project, 'node_modules', name)), name).toBe(false);
  }
}
