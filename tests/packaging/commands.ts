import { type SpawnSyncOptions, spawnSync } from 'node:child_process';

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
