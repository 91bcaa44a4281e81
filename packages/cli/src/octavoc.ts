import { spawnSync } from 'node:child_process';
import { report } from './errors.ts';
import { findCompiler } from './service/binary.ts';

try {
  const { error, status } = spawnSync(findCompiler(), process.argv.slice(2), { stdio: 'inherit' });
  if (error) throw error;
  process.exitCode = status ?? 1;
} catch (thrown) {
  process.exitCode = report(thrown);
}
