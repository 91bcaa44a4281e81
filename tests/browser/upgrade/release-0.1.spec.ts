// What users stored with 0.1.0. Never make release-0.1.tgz anew: a build of 2ec2e3f wrote it. It holds
//   site/          what `octavo init` wrote, with a version, a post and some settings added, and its build, less the scripts
//   manifest/      what `octavoc compile` made of that
//   storage.json   what a reader of that build left in the browser
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { parse } from 'parse5';
import { expect, test } from '../../support/browser.ts';
import { findByClass, textOf } from '../../support/html.ts';
import { octavo, removeScratch, scratch, startServer } from '../../support/sites.ts';
import { modalOf } from '../search/fixtures.ts';

function unpack() {
  const folder = scratch();
  execFileSync('tar', ['-xzf', join(import.meta.dirname, 'release-0.1.tgz')], { cwd: folder });
  return folder;
}

/** The text of each page's body, by its file. A page without a body has none. */
function bodiesIn(build: string) {
  const pages = readdirSync(build, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.html'));
  const bodyOf = (name: string) => findByClass(parse(readFileSync(join(build, name), 'utf8')), 'oc-prose');
  const words = (body) => (body ? textOf(body, ['button']).replace(/\s/g, '') : '');
  return Object.fromEntries(pages.map((name) => [name, words(bodyOf(name))]));
}

async function visit(page: Page, url: string) {
  await page.goto(url);
  await expect(page.locator('html')).toHaveAttribute('data-has-hydrated', 'true');
}

test.afterAll(removeScratch);

for (const source of ['site folder', 'manifest']) {
  test(`a ${source} of 0.1.0 opens whole, with what its readers stored`, async ({ page }) => {
    const folder = unpack();
    const build = join(folder, 'site/build');
    const before = bodiesIn(build);
    expect(Object.values(before).filter(Boolean).length).toBeGreaterThan(8);
    const files = readdirSync(build, { recursive: true, encoding: 'utf8' }).filter((name) => !/^[._]octavo/.test(name));

    // It builds over the old output, which it must know for its own.
    const flags = source === 'manifest' ? ['--manifest', join(folder, 'manifest')] : [];
    const { status, stderr } = octavo('build', join(folder, 'site'), '--strict', '--cache-dir', scratch(), ...flags);
    expect(status, stderr).toBe(0);
    expect(bodiesIn(build)).toEqual(before);
    expect(files.filter((name) => !existsSync(join(build, name)))).toEqual([]);

    const server = await startServer('serve', build);
    try {
      await page.goto(`${server.url}img/logo.svg`);
      await page.evaluate(
        ({ local, session }) => [Object.assign(localStorage, local), Object.assign(sessionStorage, session)].length,
        JSON.parse(readFileSync(join(folder, 'storage.json'), 'utf8')),
      );

      await visit(page, `${server.url}about`);
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      expect(readFileSync(join(build, 'about/index.html'), 'utf8')).toContain('The spring notes are out.');
      await expect(page.getByText('The spring notes are out.')).toBeHidden();
      await page.locator('.oc-navbar').getByRole('link', { name: 'Docs' }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('The first notes');

      await visit(page, `${server.url}docs/guides/writing`);
      await expect(page.getByRole('tab', { selected: true })).toHaveText(['pnpm', 'Windows']);
      const { button, dialog, search, titles } = modalOf(page);
      const listed = (name: string) => dialog.getByRole('rowgroup', { name }).locator('.oc-search-title');
      await button.click();
      await expect(listed('Recent')).toHaveText(['Styling']);
      await expect(listed('Favorite')).toHaveText(['Publishing']);
      await search('coots');
      await expect(titles).toHaveText(['Thaw']);
      await search('font heading');
      await expect(dialog.getByRole('option').first()).toContainText('Colours and fonts');
    } finally {
      server.stop();
    }
  });
}
