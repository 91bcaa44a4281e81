import { execFile, type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { repository, scratch } from './sites.ts';

/** The environment of a user's shell: without what the workspace's package manager and test runner add. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_PATH|NODE_ENV|OCTAVOC_PATH|npm_package_.*)$/.test(name)),
);

/** Runs a program that must succeed, and returns what it printed. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { env: userEnv, ...options, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

/**
 * Runs npm as a user would, and returns what it printed. A server of the test stands in for the registry of the scope
 * `@octavo`, which is not ours until we publish, and any request to it is an error.
 */
export async function npm(args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  const asked: string[] = [];
  const registry = createServer((request, response) => {
    asked.push(decodeURIComponent(request.url ?? ''));
    response.writeHead(404).end();
  });
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  // Unlike a flag or the project's .npmrc, this reaches the npm that builds a git dependency.
  const usual = run('npm', ['config', 'get', 'globalconfig']).trim();
  const config = join(scratch(), 'npmrc');
  const { port } = registry.address() as AddressInfo;
  const settings = [`@octavo:registry=http://127.0.0.1:${port}/`, 'audit=false', 'fund=false', 'prefer-offline=true'];
  writeFileSync(config, [existsSync(usual) ? readFileSync(usual, 'utf8') : '', ...settings].join('\n'));

  const options = { cwd, env: { ...userEnv, npm_config_globalconfig: config, ...env } };
  const [result] = await Promise.allSettled([promisify(execFile)('npm', args, options)]);
  registry.close();
  if (asked.length > 0) throw new Error(`npm ${args.join(' ')} asked a registry for ${asked.join(', ')}`);
  if (result.status === 'rejected') throw result.reason;
  return result.value.stdout;
}

/** Makes a git repository of the checkout's files below a path, as they are now, and returns its folder. */
export function commitCheckout(path = '.') {
  const origin = scratch();
  const listed = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard', path], {
    cwd: repository,
  });
  for (const name of listed.split('\0').filter((each) => each && existsSync(join(repository, each)))) {
    cpSync(join(repository, name), join(origin, name));
  }
  const identity = ['-c', 'user.name=Release', '-c', 'user.email=release@example.org', '-c', 'commit.gpgSign=false'];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Release']]) {
    run('git', [...identity, ...args], { cwd: origin });
  }
  return origin;
}
