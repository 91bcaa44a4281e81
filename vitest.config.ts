import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));
/** It runs the TypeScript compiler on whole pages, which is too slow for the quick tests. */
const SAMPLES = 'apps/site/scripts/samples/*.test.ts';

export default defineConfig({
  test: {
    setupFiles: ['tests/support/cleanup.ts'],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        // The packages import each other's source here, so that nothing has to be built first.
        resolve: {
          alias: [{ find: /^@octavo\/(manifest|layout|theme|search)(\/\w+)?$/, replacement: `${packages}/$1/src$2` }],
        },
        test: { name: 'source', include: ['{packages,apps}/*/{src,scripts}/**/*.test.{ts,tsx}'], exclude: [SAMPLES] },
      },
      {
        extends: true,
        test: { name: 'product', include: ['tests/**/*.test.ts', SAMPLES], globalSetup: 'tests/support/run-folder.ts' },
      },
    ],
  },
});
