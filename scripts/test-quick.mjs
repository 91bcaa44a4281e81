// `npm run test:quick`: the tests that need no build.
import { GO_PACKAGES, goTest, install, run } from './run.mjs';

const pnpm = install();
goTest(...GO_PACKAGES);
run([...pnpm, 'vitest', 'run', '--project', 'source']);
