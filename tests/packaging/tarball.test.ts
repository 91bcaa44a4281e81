// `npm install` of the one tarball, with npm and Node alone, in a folder outside the checkout.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { npm, run } from '../support/commands.ts';
import { installOctavo, releaseTarballs, version } from '../support/installed.ts';
import { repository, scratch, writeSite } from '../support/sites.ts';
import {
  cleanInstall,
  command,
  expectInPage,
  expectPortableLock,
  expectToBuildHarbour,
  HARBOUR,
  OTHER_SYSTEMS,
  octavoIn,
  open,
  visitHarbour,
  withoutGo,
} from './project.ts';

const COMPILER = `octavoc-${process.platform}-${process.arch}`;
const project = scratch();
const installed = (name: string) => join(project, 'node_modules/@octavo/cli', name);

beforeAll(() => installOctavo(project).then(() => {}), 600_000);

describe('a site with a locale, a plugin, a landing page and an app', () => {
  test('is built', () => expectToBuildHarbour(project));

  test('is previewed with the packages that the command carries, whatever else is installed', async () => {
    const site = writeSite(HARBOUR, join(project, 'previewed'));
    const stray = { 'package.json': '{ "name": "@octavo/layout" }', 'index.js': 'throw new Error("a second copy");' };
    for (const dir of [project, site]) writeSite(stray, join(dir, 'node_modules/@octavo/layout'));
    onTestFinished(() => rmSync(join(project, 'node_modules/@octavo/layout'), { recursive: true }));
    await visitHarbour(await open(project, 'octavo', 'dev', site));
  });

  test('has types for its code, and a schema for its configuration', () => {
    const site = writeSite(HARBOUR, join(project, 'typed'));
    symlinkSync(join(repository, 'packages/cli/node_modules/@types/react'), join(project, 'node_modules/@types/react'));
    const wrong = "import { Search } from '@octavo/search';\nexport const count: number = Search;\n";
    writeSite({ 'tsconfig.json': '{ "extends": "@octavo/cli/tsconfig.json" }', 'wrong.ts': wrong }, site);
    const { stdout } = spawnSync(join(repository, 'node_modules/.bin/tsc'), { cwd: site, encoding: 'utf8' });
    expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^wrong\.ts.*TS2322/)]);

    const [, schema] = /\$schema=(.+)/.exec(readFileSync(installed('template/octavo.yaml'), 'utf8')) ?? [];
    expect(readFileSync(join(project, schema), 'utf8')).toContain('"baseUrl"');
  });
});

describe('the command, with no Go on PATH', () => {
  test('starts a site that works', async () => {
    octavoIn(project, 'init', 'site');
    octavoIn(project, 'build', 'site', '--strict');
    expect(spawnSync('go', ['version'], withoutGo(project)).error).toMatchObject({ code: 'ENOENT' });
    const page = await open(project, 'octavo', 'serve', 'site/build');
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
    octavoIn(project, 'import', site, '--no-build');
    octavoIn(project, 'build', site, '--strict', '--no-cache');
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
    const { status, stderr } = spawnSync(command(project), ['build', 'media'], {
      ...withoutGo(project),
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
    const file = installed('package.json');
    const original = readFileSync(file, 'utf8');
    onTestFinished(() => writeFileSync(file, original));
    writeFileSync(file, JSON.stringify({ ...JSON.parse(original), version: '99.0.0' }));

    const args = ['build', writeSite({ 'docs/a.md': '# A' }), '--out', 'refused', '--no-cache'];
    const { status, stderr } = spawnSync(command(project), args, { ...withoutGo(project), encoding: 'utf8' });
    expect(status).not.toBe(0);
    for (const part of ['99.0.0', `version ${version}`, COMPILER]) expect(stderr).toContain(part);
    expect(existsSync(join(project, 'refused'))).toBe(false);
  });
});

describe('the install', () => {
  test('would have failed these tests if it had asked a registry for a package of ours', async () => {
    await expect(npm(['install', '@octavo/theme'], scratch())).rejects.toThrow('asked a registry for /@octavo/theme');
  });

  test('has a lock file for any system', () => expectPortableLock(project));

  test('passes npm ci for another system', async () => {
    const system = OTHER_SYSTEMS.find(({ os }) => os !== process.platform) ?? OTHER_SYSTEMS[0];
    const { clone } = await cleanInstall(project, system);
    const bindings = readdirSync(join(clone, 'node_modules/@rolldown')).filter((name) => name.startsWith('binding-'));
    expect(bindings).toEqual([expect.stringContaining(`${system.os}-${system.cpu}`)]);
    expect(existsSync(command(clone))).toBe(true);
  });

  test('has the licences of what is built into it', () => {
    const compiler = readFileSync(installed('dist/compilers/LICENSES.txt'), 'utf8');
    for (const text of ['==== Go', '==== Lucide', 'Yusuke Inuzuka']) expect(compiler).toContain(text);
    for (const app of readdirSync(installed('dist/prebuilt'))) {
      expect(readFileSync(installed(`dist/prebuilt/${app}/LICENSES.txt`), 'utf8')).toMatch(/==== react-dom .*\s+MIT/);
    }
  });
});

describe('the packed compiler', () => {
  const executable = installed(`dist/compilers/${COMPILER}`);
  const archive = `${executable}.br`;
  const octavoc = () => run(command(project, 'octavoc'), ['--version'], withoutGo(project)).trim();

  test('runs with no executable bit from the tarball, which Windows could not give it', () => {
    rmSync(executable, { force: true });
    expect(statSync(archive).mode & 0o111).toBe(0);
    expect(octavoc()).toBe(version);
    expect(existsSync(executable)).toBe(true);
  });

  test('runs where it cannot be unpacked into the package', () => {
    // Permissions do not hold root back, but Node's own do.
    rmSync(executable, { force: true });
    const temporary = scratch();
    const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
    const allowed = [flag, '--allow-fs-read=*', `--allow-fs-write=${temporary}/*`, '--allow-child-process'];
    const env = { ...withoutGo(project).env, TMPDIR: temporary };
    expect(run(process.execPath, [...allowed, installed('bin/octavoc.js'), '--version'], { env }).trim()).toBe(version);
    expect([existsSync(executable), readdirSync(temporary)]).toEqual([false, []]);
  });

  test('says so if it was packed only for another system', () => {
    const other = installed('dist/compilers/octavoc-aix-ppc64.br');
    rmSync(executable, { force: true });
    renameSync(archive, other);
    onTestFinished(() => renameSync(other, archive));
    expect(octavoc).toThrow(/no compiler for \w+-\w+, only for aix-ppc64.*without --current/);
  });

  test.runIf(releaseTarballs)('of a release is there for every platform', () => {
    const systems = { linux: 'linux', darwin: 'darwin', win32: 'windows' };
    const binary = join(scratch(), 'octavoc');
    for (const [os, goos] of Object.entries(systems)) {
      for (const [cpu, goarch] of Object.entries({ x64: 'amd64', arm64: 'arm64' })) {
        const packed = readFileSync(installed(`dist/compilers/octavoc-${os}-${cpu}.br`));
        writeFileSync(binary, brotliDecompressSync(packed), { mode: 0o755 });
        expect(run('go', ['version', '-m', binary]).match(/GO(ARCH|OS)=\w+/g)).toEqual([
          `GOARCH=${goarch}`,
          `GOOS=${goos}`,
        ]);
      }
    }
  });
});
