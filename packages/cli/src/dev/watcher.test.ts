import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { RefreshParams } from '../service/protocol.ts';
import { watchFolders } from './watcher.ts';

const PATIENT = { timeout: 10_000, interval: 5 };

function start(options: { poll: boolean; recursive?: boolean }) {
  const site = realpathSync(mkdtempSync(join(tmpdir(), 'octavo-test-')));
  const docs = join(site, 'docs');
  mkdirSync(docs);
  const calls: RefreshParams[] = [];
  const stop = watchFolders([site, docs, join(site, 'blog')], {
    ...options,
    refresh: async (params) => void calls.push(params),
  });
  onTestFinished(() => {
    stop();
    rmSync(site, { recursive: true });
  });
  const expectTold = (file: string) =>
    expect
      .poll(() => {
        writeFileSync(file, '');
        return calls.flatMap(({ paths }) => paths);
      }, PATIENT)
      .toContain(file);
  return { site, docs, calls, expectTold };
}

test.each([false, true])('with recursive %s, tells of a file in a folder that was missing', async (recursive) => {
  const { site, docs, calls, expectTold } = start({ poll: false, recursive });
  await expectTold(join(docs, 'a.md'));
  expect(calls[0]?.all).toBe(true);
  mkdirSync(join(site, 'blog'));
  await expectTold(join(site, 'blog/b.md'));
});

test('tells of a file in a folder that was made anew', async () => {
  const { docs, expectTold } = start({ poll: false });
  await expectTold(join(docs, 'a.md'));
  rmSync(docs, { recursive: true });
  mkdirSync(docs);
  await expectTold(join(docs, 'b.md'));
});

test('polling keeps asking for everything to be compared', async () => {
  const { calls } = start({ poll: true });
  await expect.poll(() => calls.length, PATIENT).toBeGreaterThan(1);
  expect(calls.every(({ all }) => all)).toBe(true);
});
