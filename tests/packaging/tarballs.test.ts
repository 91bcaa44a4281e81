// What a user gets from the tarballs, with npm and Node alone, in a folder outside the checkout.
import { spawn, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Browser, chromium, type Page, expect as playwrightExpect } from '@playwright/test';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findBrowser, LOOPBACK_ONLY } from '../../scripts/find-browser.mjs';
import { repository, scratch, writeSite } from '../support/sites.ts';
import { run, userEnv } from './commands.ts';

const COMPILER = `cli-${process.platform}-${process.arch}`;
const PACKAGES = readdirSync(join(repository, 'packages'));
const { version } = JSON.parse(readFileSync(join(repository, 'packages/cli/package.json'), 'utf8'));

const tarballs = scratch();
const tarball = (name: string) => join(tarballs, `octavo-${name}-${version}.tgz`);
const project = writeSite({ 'package.json': '{ "private": true, "type": "module" }' });
const installed = (name: string) => join(project, 'node_modules', name);

const onlyNode = scratch();
symlinkSync(process.execPath, join(onlyNode, 'node'));
const withoutGo = { cwd: project, env: { ...userEnv, PATH: onlyNode, NO_COLOR: '1' } };
const octavo = (...args: string[]) => run(installed('.bin/octavo'), args, withoutGo);

const expectInPage = playwrightExpect.configure({ timeout: 20_000 });
let browser: Browser;

beforeAll(async () => {
  run(process.execPath, [join(repository, 'scripts/pack.mjs'), '--current', '--out', tarballs]);
  const files = [...PACKAGES, COMPILER].map(tarball);
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...files], { cwd: project });
  octavo('init', 'site');
  octavo('build', 'site', '--strict', '--no-cache');
  browser = await chromium.launch({ executablePath: findBrowser(), args: [LOOPBACK_ONLY] });
}, 600_000);

afterAll(() => browser?.close());

/** Starts an installed server, and opens its page. The test fails if the page logs an error. */
async function open(program: string, ...args: string[]): Promise<Page> {
  const server = spawn(installed(`.bin/${program}`), [...args, '--host', '127.0.0.1', '--port', '0'], withoutGo);
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    server.kill();
    expect(errors).toEqual([]);
  });
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/\S+/.exec(line) ?? [];
    if (url) return page.goto(url, { waitUntil: 'networkidle' }).then(() => page);
  }
  throw new Error(`${program} ended without serving`);
}

describe.each([...PACKAGES, COMPILER])('@octavo/%s', (name) => {
  const folder = installed(`@octavo/${name}`);

  test('passes publint', async () => {
    const { messages } = await publint({ pkgDir: folder, pack: false, strict: true, level: 'warning' });
    expect(messages).toEqual([]);
  });

  test('has a README and a licence, and no tests or workspace ranges', () => {
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(['README.md', 'LICENSE']));
    expect(readFileSync(join(folder, 'package.json'), 'utf8')).not.toMatch(/workspace:|catalog:/);
    expect(run('tar', ['-tzf', tarball(name)])).not.toMatch(/\.test\./);
  });

  test.skipIf(name === COMPILER)('passes attw', () => {
    const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const modules = Object.keys(exports).filter((entry) => !/\.(css|json)$/.test(entry));
    const attw = join(repository, 'tests/node_modules/.bin/attw');
    const printed = run(attw, [
      tarball(name),
      '--profile',
      'esm-only',
      '--no-definitely-typed',
      '--entrypoints',
      ...modules,
    ]);
    expect(printed).not.toContain('does not contain types');
  });
});

describe('the command, with no Go on PATH', () => {
  test('made a site that works', async () => {
    expect(spawnSync('go', ['version'], withoutGo).error).toMatchObject({ code: 'ENOENT' });
    const page = await open('octavo', 'serve', 'site/build');
    await page.getByRole('link', { name: 'Start reading' }).click();
    await page.getByRole('link', { name: 'write pages' }).click();
    // On a slow machine a click can come before the page is hydrated.
    await expectInPage(async () => {
      await page.getByRole('tab', { name: 'pnpm' }).click();
      await expectInPage(page.getByText('pnpm add --save-dev typescript')).toBeVisible({ timeout: 1000 });
    }).toPass({ timeout: 60_000 });
    await expectInPage(page.locator('.oc-code .tk').first()).toHaveText('export');
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox').fill('static host');
    await expectInPage(page.getByRole('option').first()).toContainText('Publishing');
  });

  test('imports a Docusaurus site', () => {
    const site = writeSite({
      'docusaurus.config.ts': 'export default { title: "Moved" as string, presets: ["classic"] };',
      'docs/a.md': '<div className="row">A</div>\n',
    });
    octavo('import', site, '--no-build');
    octavo('build', site, '--strict', '--no-cache');
    expect(readFileSync(join(site, 'build/docs/a/index.html'), 'utf8')).toContain('Moved');
  });

  test('installs no optional package, and gives the command for each that a site needs', () => {
    writeSite(
      {
        'octavo.yaml': 'markdown: {mermaid: true, math: true}\nimages: {optimize: true}\nsocialCards: true\n',
        'docs/a.md': '# A',
      },
      join(project, 'media'),
    );
    const { status, stderr } = spawnSync(installed('.bin/octavo'), ['build', 'media'], {
      ...withoutGo,
      encoding: 'utf8',
    });
    expect(status).toBe(1);
    expect(stderr.match(/(?<=`npm install ).+(?=`)/g)?.sort()).toEqual([
      '@takumi-rs/core @fontsource-variable/noto-sans',
      'katex',
      'mermaid',
      'sharp',
    ]);
  });

  test('refuses a compiler of another version', () => {
    const file = installed('@octavo/cli/package.json');
    const original = readFileSync(file, 'utf8');
    onTestFinished(() => writeFileSync(file, original));
    writeFileSync(file, JSON.stringify({ ...JSON.parse(original), version: '99.0.0' }));

    const args = ['build', 'site', '--out', 'refused', '--no-cache'];
    const { status, stderr } = spawnSync(installed('.bin/octavo'), args, { ...withoutGo, encoding: 'utf8' });
    expect(status).not.toBe(0);
    for (const part of ['99.0.0', `version ${version}`, COMPILER]) expect(stderr).toContain(part);
    expect(existsSync(join(project, 'refused'))).toBe(false);
  });
});

describe('a plain Vite app', () => {
  /** Builds the app in vite-app/, or else with another script, and returns the files that went into its bundle. */
  function build(name: string, script?: string) {
    const root = join(project, name);
    cpSync(new URL('vite-app', import.meta.url), root, { recursive: true });
    if (script) writeFileSync(join(root, 'parts.jsx'), script);
    run(installed('.bin/vite'), ['build', name, '--sourcemap'], withoutGo);
    const assets = join(root, 'dist/assets');
    const maps = readdirSync(assets).filter((file) => file.endsWith('.js.map'));
    return maps.flatMap((file): string[] => JSON.parse(readFileSync(join(assets, file), 'utf8')).sources);
  }
  const rendering = (element: string) =>
    `import { createRoot } from 'react-dom/client'; createRoot(document.getElementById('root')).render(${element});`;

  test("renders the theme's parts, with no router, and leaves its own page alone", async () => {
    const sources = build('theme');
    expect(sources.filter((file) => /router|@octavo\/layout/.test(file))).toEqual([]);

    const page = await open('vite', 'preview', 'theme');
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
    const components = sources.filter((file) =>
      /@octavo\/(?!theme\/dist\/shared|manifest\/dist\/messages)|@tanstack/.test(file),
    );
    expect(components).toEqual([expect.stringMatching(/admonition\.js$/)]);
  });

  test("searches a built site's index with @octavo/search alone", async () => {
    const element = "<Search provider={localProvider('/')} />";
    const sources = build('search', `import { localProvider, Search } from '@octavo/search'; ${rendering(element)}`);
    expect(sources.filter((file) => /router|@octavo\/(layout|theme)/.test(file))).toEqual([]);
    cpSync(join(project, 'site/build/_octavo/search'), join(project, 'search/dist/_octavo/search'), {
      recursive: true,
    });

    const page = await open('vite', 'preview', 'search');
    await page.getByRole('button', { name: /search/i }).click();
    await page.getByRole('combobox').fill('logo');
    await expectInPage(page.getByRole('option').first()).toContainText('The logo');
  });
});
