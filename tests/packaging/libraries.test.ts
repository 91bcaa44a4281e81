// The tarballs as packages, and those of the libraries in an app that is not Octavo's.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { npm, run } from '../support/commands.ts';
import { packedTarball } from '../support/installed.ts';
import { buildSite, repository, scratch, writeSite } from '../support/sites.ts';
import { command, expectInPage, open, withoutGo } from './project.ts';

const project = writeSite({ 'package.json': '{ "private": true, "type": "module" }' });

beforeAll(async () => {
  const { dependencies } = JSON.parse(readFileSync(join(repository, 'packages/cli/package.json'), 'utf8'));
  const tarballs = [await packedTarball('theme'), await packedTarball('search')];
  await npm(['install', `vite@${dependencies.vite}`, ...tarballs], project);
}, 600_000);

describe.each(readdirSync(join(repository, 'packages')))('@octavo/%s', (name) => {
  const unpacked = scratch();
  const folder = join(unpacked, 'package');
  const manifest = () => readFileSync(join(folder, 'package.json'), 'utf8');
  beforeAll(async () => void run('tar', ['-xzf', await packedTarball(name)], { cwd: unpacked }));

  test('passes publint', async () => {
    const { messages } = await publint({ pkgDir: folder, pack: false, strict: true, level: 'warning' });
    expect(messages).toEqual([]);
  });

  test('has a README and a licence, and no tests, workspace ranges or dependencies on ours', () => {
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(['README.md', 'LICENSE']));
    expect(manifest()).not.toMatch(/workspace:|catalog:|"@octavo\/[\w-]+": "/);
    expect(readdirSync(folder, { recursive: true }).join()).not.toMatch(/\.test\./);
  });

  test('passes attw', async () => {
    const modules = Object.keys(JSON.parse(manifest()).exports).filter((entry) => !/\.(css|json)$/.test(entry));
    const attw = join(repository, 'tests/node_modules/.bin/attw');
    const flags = ['--profile', 'esm-only', '--no-definitely-typed', '--entrypoints', ...modules];
    expect(run(attw, [await packedTarball(name), ...flags])).not.toContain('does not contain types');
  });
});

describe('a plain Vite app', () => {
  /** Builds the app in vite-app/, or else with another script, and returns the files that went into its bundle. */
  function build(name: string, script?: string) {
    const root = join(project, name);
    cpSync(new URL('vite-app', import.meta.url), root, { recursive: true });
    if (script) writeFileSync(join(root, 'parts.jsx'), script);
    run(command(project, 'vite'), ['build', name, '--sourcemap'], withoutGo(project));
    const assets = join(root, 'dist/assets');
    const maps = readdirSync(assets).filter((file) => file.endsWith('.js.map'));
    return maps.flatMap((file): string[] => JSON.parse(readFileSync(join(assets, file), 'utf8')).sources);
  }
  const rendering = (element: string) =>
    `import { createRoot } from 'react-dom/client'; createRoot(document.getElementById('root')).render(${element});`;

  test("renders the theme's parts, with no router, and leaves its own page alone", async () => {
    const sources = build('theme');
    expect(sources.filter((file) => /router|@octavo\/layout/.test(file))).toEqual([]);

    const page = await open(project, 'vite', 'preview', 'theme');
    await expectInPage(page.getByRole('link', { name: 'Guide' })).toHaveAttribute('data-own-link');
    await expectInPage(page.locator('.oc-navbar')).toHaveCSS('position', 'sticky');
    await expectInPage(page.getByRole('link', { name: 'Start' })).toHaveAttribute('aria-current', 'page');
    await page.getByRole('button', { name: 'Boats' }).click();
    await expectInPage(page.getByRole('link', { name: 'Skiff' })).toBeVisible();
    await expectInPage(page.getByText('hoist(sail);')).toBeHidden();
    await page.getByRole('tab', { name: 'Sails' }).click();
    await expectInPage(page.getByText('hoist(sail);')).toBeVisible();
    await expectInPage(page.getByRole('button', { name: /copy/i })).toBeAttached();

    await page.locator('#root').evaluate((root) => root.remove());
    const hostStyles = () =>
      page.locator('html, body, #host, #host *').evaluateAll((elements) =>
        elements.flatMap((element) => {
          const style = getComputedStyle(element);
          const names = [...style].filter((property) => !property.startsWith('--'));
          return names.map((property) => `${element.tagName} ${property}: ${style.getPropertyValue(property)}`);
        }),
      );
    const withTheme = await hostStyles();
    await page.locator('link[rel=stylesheet]').evaluate((link) => link.remove());
    expect(withTheme).toEqual(await hostStyles());
  });

  test('gets only the component that it imports', () => {
    const sources = build(
      'one',
      `import { Admonition } from '@octavo/theme'; ${rendering('<Admonition type="tip" />')}`,
    );
    const components = sources.filter(
      (file) => /@octavo|@tanstack/.test(file) && !/theme\/dist\/shared|manifest\/dist\/messages/.test(file),
    );
    expect(components).toEqual([expect.stringMatching(/admonition\.js$/)]);
  });

  test("searches a built site's index with @octavo/search alone", async () => {
    const element = "<Search provider={localProvider('/')} />";
    const sources = build('search', `import { localProvider, Search } from '@octavo/search'; ${rendering(element)}`);
    expect(sources.filter((file) => /router|@octavo\/(layout|theme)/.test(file))).toEqual([]);
    const built = buildSite(writeSite({ 'docs/a.md': '# The logo' }));
    cpSync(join(built, '_octavo/search'), join(project, 'search/dist/_octavo/search'), {
      recursive: true,
    });

    const page = await open(project, 'vite', 'preview', 'search');
    await page.getByRole('button', { name: /search/i }).click();
    await page.getByRole('combobox').fill('logo');
    await expectInPage(page.getByRole('option').first()).toContainText('The logo');
  });
});
