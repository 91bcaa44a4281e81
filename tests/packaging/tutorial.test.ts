import { spawn } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { npm, run, userEnv } from '../support/commands.ts';
import { packedTarball } from '../support/installed.ts';
import { repository, scratch, writeSite } from '../support/sites.ts';

const WORKFLOW = '.github/workflows/site.yml';

function blocksOf(page: string) {
  const text = readFileSync(join(repository, 'docs/docs', page), 'utf8');
  return Array.from(text.matchAll(/^```\w+(?: title="(.+?)")?\n(.*?)^```$/gms), ([, file, code]) => ({ file, code }));
}

/** Leaves a command running, as in a second terminal. Returns the address that it prints, and its Ctrl+C. */
function startInTerminal(command: string, cwd: string) {
  const child = spawn(command, { cwd, env: userEnv, shell: true, detached: true });
  const stop = () => void (child.exitCode ?? child.signalCode ?? process.kill(-Number(child.pid), 'SIGINT'));
  onTestFinished(stop);
  return new Promise<{ url: string; stop: () => void }>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const url = /http:\/\/\S+/.exec(String(text))?.[0];
      if (url) resolve({ url, stop });
    });
    child.on('exit', (status) => reject(new Error(`${command} exited with ${status}`)));
  });
}

const textAt = async (path: string, base: string) => (await fetch(new URL(path, base))).text();

test.skipIf(process.platform === 'win32')('the tutorial leads to a published site', { timeout: 900_000 }, async () => {
  const [folder, remote, runner] = [scratch(), scratch(), scratch()];
  const tarball = await packedTarball();
  cpSync(tarball, join(folder, basename(tarball)));
  run('git', ['init', '--bare', '-b', 'main', remote]);
  // A folder stands in for GitHub.
  const gitConfig = `[user]\nname = Reader\nemail = reader@example.org\n[url "${remote}"]\ninsteadOf = https://github.com/OWNER/harbour.git\n`;
  const env = { ...userEnv, GIT_CONFIG_GLOBAL: join(writeSite({ config: gitConfig }), 'config') };
  const type = (command: string, cwd: string) =>
    command.startsWith('npm ') ? npm(command.split(' ').slice(1), cwd) : run('sh', ['-c', command], { cwd, env });

  const servers: Record<string, Awaited<ReturnType<typeof startInTerminal>>> = {};
  for (const { file, code } of blocksOf('tutorial.md')) {
    if (file) writeSite({ [file]: code }, folder);
    for (const command of file ? [] : code.trim().split('\n')) {
      const [, name] = /^npx octavo (\w+)/.exec(command) ?? [];
      if (name === 'build') {
        const previewed = () => textAt('/harbour/_octavo/pages.json', servers.dev.url);
        await expect.poll(previewed, { timeout: 60_000 }).toContain('Plan your arrival');
        servers.dev.stop();
      }
      if (name === 'dev' || name === 'serve') servers[name] = await startInTerminal(command, folder);
      else await type(command, folder);
    }
  }
  expect(await textAt('docs/mooring/', servers.serve.url)).toContain('Take any berth');

  run('git', ['clone', remote, runner]);
  const workflow = readFileSync(join(runner, WORKFLOW), 'utf8');
  expect(workflow).toBe(blocksOf('deploying.md').find(({ file }) => file === WORKFLOW)?.code);
  for (const [, command] of workflow.matchAll(/- run: (.+)/g)) await type(command, runner);
  const home = readFileSync(join(runner, 'build/index.html'), 'utf8');
  expect(home).toMatch(/<h1[^>]*>Harbour guide<.*href="\/harbour\/docs\/arriving\/"/s);
  expect(run('git', ['status', '--short'], { cwd: runner })).toBe('');
});
