import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { CliError } from '../errors.ts';
import { EXTENSION, packedCompiler } from './packed-compiler.ts';

function workspaceCompiler() {
  try {
    return createRequire(import.meta.url).resolve(`@octavo/go/bin/octavoc${EXTENSION}`);
  } catch {
    throw new CliError(
      'the compiler is missing. Install @octavo/cli again or, in a checkout, run "npm test -- build".',
    );
  }
}

/** Finds the octavoc executable. */
export function findCompiler(): string {
  const chosen = process.env.OCTAVOC_PATH;
  if (!chosen) return packedCompiler() ?? workspaceCompiler();
  if (!existsSync(chosen)) throw new CliError(`OCTAVOC_PATH is ${chosen}, but there is no such file`, 2);
  return chosen;
}

/** Runs a command of octavoc, which prints its own messages, and takes over its exit status. */
export function runCompiler(args: string[], input?: string): void {
  const stdin = input === undefined ? 'inherit' : 'pipe';
  const { error, status } = spawnSync(findCompiler(), args, { input, stdio: [stdin, 'inherit', 'inherit'] });
  if (error && status === null) throw error;
  process.exitCode = status ?? 1;
}
