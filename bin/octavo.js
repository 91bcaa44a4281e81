#!/usr/bin/env node
// `npx octavo` in a checkout. An install from git has the real command here, unless scripts/prepare.mjs was not run.
import { existsSync } from 'node:fs';

if (existsSync(new URL('../packages/cli/dist/main.js', import.meta.url))) {
  await import('../packages/cli/bin/octavo.js');
} else {
  console.error(
    'Octavo has not been built. In a checkout, run "npm test -- build". From a git URL, only npm can install it, ' +
      'and not with --ignore-scripts; any package manager can install the tarball that "npm run pack" makes.',
  );
  process.exitCode = 1;
}
