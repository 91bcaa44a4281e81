import { report } from './errors.ts';
import { runCompiler } from './service/binary.ts';

try {
  runCompiler(process.argv.slice(2));
} catch (thrown) {
  process.exitCode = report(thrown);
}
