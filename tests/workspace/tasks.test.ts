import { execFileSync, execSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository, scratch, writeSite } from '../support/sites.ts';

const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 1 << 26,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
const plan = (cwd) =>
  JSON.parse(
    run(cwd, process.execPath, join(repository, 'node_modules/turbo/bin/turbo'), 'run', 'build', '--dry=json'),
  ).tasks.filter(({ command }) => command !== '<NONEXISTENT>');

test('the command can be run from the root', () => {
  const bin = join(repository, 'node_modules/.bin/octavo');
  expect(execSync(`"${bin}" --version`, { encoding: 'utf8' })).toMatch(/^\d+\.\d+\.\d+/);
});

function freshCheckout() {
  const copy = scratch();
  for (const file of run(repository, 'git', 'ls-files', '-z').split('\0').filter(Boolean)) {
    if (existsSync(join(repository, file))) cpSync(join(repository, file), join(copy, file));
  }
  return copy;
}

test('a second build is all cache hits: each task is cached, and no output changes an input', () => {
  const copy = freshCheckout();
  const tasks = plan(copy);
  expect(tasks.map(({ taskId }) => taskId)).toContain('@octavo/site#build');
  for (const { taskId, directory, outputs, resolvedTaskDefinition } of tasks) {
    expect(resolvedTaskDefinition.cache && outputs.length > 0, taskId).toBe(true);
    const files = outputs.map((output) => join(directory, output.replace('**', 'built.js')));
    const made = files.filter((file) => !existsSync(join(copy, file)));
    writeSite(Object.fromEntries(made.map((file) => [file, 'built'])), copy);
  }
  const hashes = (planned) => Object.fromEntries(planned.map(({ taskId, hash }) => [taskId, hash]));
  expect(hashes(plan(copy))).toEqual(hashes(tasks));
});

test('a change runs the tasks that it bears on, and no others', () => {
  const copy = freshCheckout();
  let before = plan(copy);
  const rerunAfter = (change) => {
    change();
    const after = plan(copy);
    const changed = after.filter(({ hash }) => !before.some((task) => task.hash === hash));
    before = after;
    return changed.map(({ taskId }) => taskId.replace('@octavo/', '')).sort();
  };
  const touch = (file) => () => appendFileSync(join(copy, file), '\n');

  // API pages link back to the guides that link to them.
  expect(rerunAfter(touch('content/docs/faq.md'))).toEqual(['site#api', 'site#build', 'site#compile']);
  expect(rerunAfter(() => writeFileSync(join(copy, 'content/blog/new.md'), ''))).toEqual([
    'site#build',
    'site#compile',
  ]);
  expect(rerunAfter(touch('go/internal/link/links/resolve.go'))).toEqual(
    expect.arrayContaining(['go#build', 'site#build', 'site#compile']),
  );
  expect(rerunAfter(touch('go/manifest/page.go'))).toEqual(
    expect.arrayContaining(['manifest#generate', 'theme#build']),
  );
  for (const file of ['packages/theme/src/styles/base.css', 'packages/cli/site.tsconfig.json', 'go/go.sum']) {
    expect(rerunAfter(touch(file)), file).toContain('site#build');
  }
  expect(rerunAfter(touch('go/compiler/compiler_test.go'))).toEqual([]);
});
