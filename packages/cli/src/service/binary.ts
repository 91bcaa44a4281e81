import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { CliError } from '../errors.ts';

const PLATFORM_PACKAGE = `@octavo/cli-${process.platform}-${process.arch}`;
const WORKSPACE_PACKAGE = '@octavo/go';

/** Finds the octavoc executable. */
export function findCompiler(): string {
  const chosen = process.env.OCTAVOC_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new CliError(`OCTAVOC_PATH is ${chosen}, but there is no such file`, 2);
    return chosen;
  }
  for (const name of [PLATFORM_PACKAGE, WORKSPACE_PACKAGE]) {
    try {
      return createRequire(import.meta.url).resolve(`${name}/bin/octavoc${process.platform === 'win32' ? '.exe' : ''}`);
    } catch {
      // Not installed.
    }
  }
  throw new CliError(
    `the compiler is missing. It comes in the optional package ${PLATFORM_PACKAGE}: install again without ` +
      '--omit=optional, or set OCTAVOC_PATH to an octavoc executable. In a checkout of Octavo, run "turbo run build".',
  );
}

/** Runs a command of octavoc, which prints its own messages, and takes over its exit status. */
export function runCompiler(args: string[], input?: string): void {
  const stdin = input === undefined ? 'inherit' : 'pipe';
  const { error, status } = spawnSync(findCompiler(), args, { input, stdio: [stdin, 'inherit', 'inherit'] });
  if (error && status === null) throw error;
  process.exitCode = status ?? 1;
}
