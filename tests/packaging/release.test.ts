// The release script, up to where it starts to build. The rest of it runs the tests in this folder.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { setVersion } from '../../scripts/releasing/version.mjs';
import { commitCheckout, run } from '../support/commands.ts';
import { version } from '../support/installed.ts';
import { writeSite } from '../support/sites.ts';

const checkout = commitCheckout();
const git = (...args: string[]) => run('git', args, { cwd: checkout });
git('-c', 'tag.gpgSign=false', 'tag', 'go/v0.98.0');

afterEach(() => {
  git('checkout', '.');
  git('clean', '--force');
});

const READY = '# Changelog\n\n## 0.99.0\n\n- Tides.\n';

test.each([
  ['v0.99', {}, 'is not a version'],
  ['0.98.0', {}, 'has been tagged already'],
  ['99.0.0', {}, 'a module whose path ends in /v99'],
  ['0.99.0', { 'CHANGELOG.md': '## Unreleased\n\n- Tides.\n' }, 'Name it "## 0.99.0"'],
  ['0.99.0', { 'CHANGELOG.md': '## 0.99.0\n\n## 0.1.0\n\n- Oars.\n' }, 'lists no change'],
  ['0.99.0', { 'CHANGELOG.md': `${READY}\n## Unreleased\n` }, 'still has a section "Unreleased"'],
  ['0.99.0', { 'CHANGELOG.md': `${READY}\n## 0.99.0\n` }, 'two sections'],
  ['0.99.0', { 'CHANGELOG.md': READY, 'go/stray.go': '' }, 'these changes first:\n?? go/stray.go\n'],
])('it refuses %s with %j, and changes nothing', (wanted, files, message) => {
  writeSite(files, checkout);
  const before = git('diff');
  const { status, stderr } = spawnSync(process.execPath, ['scripts/release.mjs', wanted], { cwd: checkout });
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining(message)]);
  expect(git('diff')).toBe(before);
});

test('it sets the version in the compiler, the packages and the manual', () => {
  setVersion(checkout, '0.99.0-beta.1');
  const pattern = version.replaceAll('.', '\\.');
  const left = spawnSync('git', ['grep', '-E', `([vV]ersion"?( =|:) "|octavo-[a-z]+-)${pattern}`], { cwd: checkout });
  expect([left.status, String(left.stdout)]).toEqual([1, '']);
  for (const file of [
    'go/internal/tool/release/release.go',
    'packages/theme/package.json',
    'docs/docs/installation.md',
  ]) {
    expect(readFileSync(join(checkout, file), 'utf8')).toContain('0.99.0-beta.1');
  }
});
