import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Bench, Project } from '../bench.ts';
import type { Command } from '../processes.ts';

const BIN = fileURLToPath(new URL('../../../packages/cli/bin/octavo.js', import.meta.url));

export const octavoCommand = (...args: string[]): Command => ({ program: process.execPath, args: [BIN, ...args] });

/** The whole of `octavo build`, with nothing switched off but, unless it is asked for, the cache. */
export function octavo(bench: Bench, content: string, cache?: 'cached'): Project {
  const dir = mkdtempSync(join(bench.workDir, 'octavo-'));
  const outDir = join(dir, 'build');
  const cacheArgs = cache ? ['--cache-dir', join(dir, 'cache')] : ['--no-cache'];
  return {
    name: 'Octavo',
    docsDir: join(content, 'docs'),
    outDir,
    build: octavoCommand('build', content, '--out', outDir, ...cacheArgs),
    leftovers: [dir],
  };
}
