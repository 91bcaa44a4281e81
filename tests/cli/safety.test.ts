import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { octavo, octavoBin, scratch, writeSite } from '../support/sites.ts';
import { manyDocs, snapshot, startOctavo } from './output.ts';

const editions = [manyDocs(80, 'ebb'), manyDocs(60, 'flood')];
let site: string;
let out: string;
let cache: string;
let built: Record<string, string>[];

const args = (...flags: string[]) => ['build', site, '--out', out, '--cache-dir', cache, ...flags];

function edit(edition: number) {
  rmSync(join(site, 'docs'), { recursive: true, force: true });
  writeSite(editions[edition], site);
}

function build(edition: number) {
  edit(edition);
  expect(octavo(...args())).toMatchObject({ status: 0 });
  return snapshot(out);
}

/** Which edition the output is, to the byte, or -1. */
const published = () => built.findIndex((files) => isDeepStrictEqual(files, snapshot(out)));

beforeAll(() => {
  [site, out, cache] = ['site', 'out', 'cache'].map((name) => join(scratch(), name));
  built = [build(0), build(1)];
});

test('stale pages vanish', () => {
  expect(built[0]).toHaveProperty(['docs/part-3/page-79/index.html']);
  expect(Object.keys(built[1]).filter((name) => name.includes('part-3'))).toEqual([]);
});

test('errors in the content, and warnings under --strict, leave the last site', () => {
  build(0);
  writeSite({ 'docs/part-0/page-0.md': '# Changed\n\n[gone](./gone.md)\n' }, site);
  expect(octavo(...args('--strict'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('docs/part-0/page-0.md:3:'),
  });
  writeSite({ 'docs/bad.md': '---\ntitle: [\n---\n' }, site);
  expect(octavo(...args())).toMatchObject({ status: 1, stderr: expect.stringContaining('docs/bad.md:') });
  expect(published()).toBe(0);
});

describe('--out', () => {
  test.each([
    ['the site', () => site, 'sources'],
    ['above the site', () => dirname(site), 'sources'],
    ['among the docs', () => join(site, 'docs/out'), "site's docs folder"],
    ['a file', () => join(site, 'docs/../notes.txt'), 'is a file'],
    ["someone's folder", () => writeSite({ 'index.html': 'mine' }, join(site, 'own')), 'index.html'],
  ])('refuses %s', (_, folder, reason) => {
    writeSite({ 'notes.txt': 'mine' }, site);
    const target = folder();
    const before = snapshot(dirname(site));
    expect(octavo('build', site, '--out', target, '--no-cache')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
    expect(snapshot(dirname(site))).toEqual(before);
  });

  test('refuses a folder that would hold the cache', () => {
    const target = scratch();
    expect(octavo('build', site, '--out', target, '--cache-dir', join(target, 'cache'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would hold the cache'),
    });
    expect(readdirSync(target)).toEqual([]);
  });

  test('refuses an earlier output with a file added', () => {
    writeSite({ 'docs/CNAME': 'example.org' }, out);
    const before = snapshot(out);
    expect(octavo(...args())).toMatchObject({ status: 2, stderr: expect.stringContaining('docs/CNAME') });
    expect(snapshot(out)).toEqual(before);
    rmSync(join(out, 'docs/CNAME'));
  });
});

describe('--cache-dir', () => {
  test("leaves the folder's own files alone", () => {
    const own = { bundle: 'mine', search: 'mine', 'pages-00': 'mine', 'outputs/a': 'mine' };
    const notes = writeSite(own, scratch());
    const before = snapshot(notes);
    edit(0);
    expect(octavo('build', site, '--out', join(scratch(), 'out'), '--cache-dir', notes).status).toBe(0);
    expect(snapshot(notes)).toMatchObject(before);
  });

  test.each(['build', 'dev'])('of %s refuses a folder that would be published', (command) => {
    const before = snapshot(site);
    expect(octavo(command, site, '--cache-dir', join(site, 'static/c'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("site's static folder"),
    });
    expect(snapshot(site)).toEqual(before);
  });
});

test('builds into one folder take turns', async () => {
  const other = writeSite(editions[1]);
  edit(0);
  const builds = [args(), ['build', other, '--out', out, '--cache-dir', scratch()], args()].map(
    (call) => startOctavo(...call).ended,
  );
  const results = await Promise.all(builds);
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(results.some(({ stderr }) => stderr.includes('Waiting for another build'))).toBe(true);
  expect(published()).not.toBe(-1);
});

describe.skipIf(process.platform === 'win32')('on a failing machine', () => {
  const KILLS = Number(process.env.OCTAVO_KILLS ?? 24);

  test(`a whole site survives ${KILLS} kills`, async () => {
    let killed = 0;
    for (let round = 0; killed < KILLS; round++) {
      edit(1 - published());
      const { child, ended } = startOctavo(...args());
      // Each stage is announced as it ends, so this spreads the kills over all of them on a machine of any speed.
      const after = ['', 'compile', 'write data', 'write data', 'prerender', 'prerender'][round % 6];
      const reached = new Promise((resolve) =>
        child.stdout.on('data', (text) => String(text).includes(after) && resolve(0)),
      );
      if (after) await Promise.race([reached, ended]);
      await setTimeout(((round * 0.618) % 1) * ({ prerender: 12, compile: 40 }[after] ?? 200));
      // Now the command alone, now its compiler too.
      if (child.exitCode === null) process.kill(round % 4 === 3 ? Number(child.pid) : -Number(child.pid), 'SIGKILL');
      if ((await ended).status === null) killed++;
      expect(published(), `round ${round}`).not.toBe(-1);
      // An empty folder is there for an instant, to try whether a build can be moved.
      const beside = Object.entries(snapshot(dirname(out))).filter(([name]) => !/^out(\/|$)/.test(name));
      expect(beside.filter(([name, kind]) => kind !== 'folder' || name.endsWith('.octavo'))).toEqual([]);
    }
    expect(build(1)).toEqual(built[1]);
    expect(octavo(...args('--no-cache')).status).toBe(0);
    expect(readdirSync(dirname(out))).toEqual(['out']);
  }, 600_000);

  test('a build that died between two renames is finished by the next, even one that fails', () => {
    build(0);
    // This is how a file system that cannot exchange two folders is left.
    const work = join(dirname(out), '.out.octavo');
    cpSync(out, join(work, 'stage'), { recursive: true });
    renameSync(out, join(work, 'retired'));
    writeSite({ 'docs/bad.md': '---\ntitle: [\n---\n' }, site);
    expect(octavo(...args()).status).toBe(1);
    expect(published()).toBe(0);
    expect(readdirSync(dirname(out))).toEqual(['out']);
  });

  test('a write that fails leaves the last site', () => {
    build(0);
    // The first limit stops the compiler's writes, and the second only those of the bundle, which a rebuild would link to.
    for (const [blocks, ...flags] of [['1'], ['400', '--no-cache']]) {
      edit(1);
      const limited = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, octavoBin, ...args(...flags)];
      const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^octavo: .*file too large/i)]);
      expect(published()).toBe(0);
    }
    expect(build(1)).toEqual(built[1]);
  });

  test('a page whose data cannot be written ends the build that waits for it', () => {
    build(0);
    writeSite({ 'docs/part-0/page-0.md': 'A long page.\n\n'.repeat(20_000) }, site);
    const limited = ['-c', 'ulimit -f 200; exec "$@"', 'sh', process.execPath, octavoBin, ...args()];
    const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^octavo: .*page-0\.json.*file too large/i)]);
    expect(published()).toBe(0);
  });
});
