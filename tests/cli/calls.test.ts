import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { octavo, octavoBin, octavoc, repository, scratch, writeSite } from '../support/sites.ts';
import { read } from './output.ts';

const { version } = JSON.parse(read(repository, 'packages/cli/package.json'));

test('--version is that of the package and of the compiler', () => {
  expect(octavo('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  const passedThrough = spawnSync(process.execPath, [join(octavoBin, '../octavoc.js'), '--version'], {
    encoding: 'utf8',
  });
  expect(passedThrough.stdout).toContain(version);
  expect(passedThrough.stdout).toBe(octavoc('--version').stdout);
});

test('--help lists the commands, and the manual has each of their options', () => {
  const manual = read(repository, 'docs/docs/commands.md');
  const commands = [...octavo('--help').stdout.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['build', 'dev', 'serve']));
  for (const command of commands) {
    const { status, stdout } = octavo(command, '--help');
    expect(status).toBe(0);
    expect(manual).toContain(`octavo ${command}`);
    for (const [option] of stdout.matchAll(/--[a-z-]+/g)) expect(manual).toContain(option);
  }
});

test.each([
  [[], 'name a command'],
  [['bild'], 'there is no command "bild"'],
  [['constructor'], 'there is no command'],
  [['build', '--fast'], 'build has no option --fast'],
  [['build', '--out'], '--out needs a value'],
  [['build', '--out', '--strict'], '--out needs a value'],
  [['build', '--strict=no'], '--strict takes no value'],
  [['build', 'one', 'two'], 'takes one folder'],
  [['build', 'no-such-folder'], 'there is no folder no-such-folder'],
  [['build', 'package.json'], 'package.json is not a folder'],
  [['build', '--base-url', 'https://example.org/'], '--base-url needs a path'],
  [['build', '--base-url', '/a/', '--manifest', '.'], 'has its base URL already'],
  [['serve'], 'serve needs a folder'],
  [['serve', 'tests'], 'is not a built site'],
  [['dev', '--port', '70000'], '--port needs a number'],
])('octavo %j is a wrong call', (args, message) => {
  expect(octavo(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test.skipIf(process.platform === 'win32').each([
  [`echo '{"to":"hello","data":{"version":"0.0.1"}}'; cat`, 'is version 0.0.1'],
  ['exit 2', 'is of another version'],
])('refuses a compiler that does: %s', (script, message) => {
  const site = writeSite({ 'docs/a.md': '# A', octavoc: `#!/bin/sh\n${script}\n` });
  chmodSync(join(site, 'octavoc'), 0o755);
  const out = join(scratch(), 'out');
  const { status, stderr } = spawnSync(process.execPath, [octavoBin, 'build', site, '--out', out], {
    encoding: 'utf8',
    env: { ...process.env, OCTAVOC_PATH: join(site, 'octavoc') },
  });
  expect(status).toBe(1);
  expect(stderr).toContain(`this is version ${version}`);
  expect(stderr).toContain(message);
  expect(existsSync(out)).toBe(false);
});
