#!/usr/bin/env node
import { nodeProblem } from './node-version.js';

// On another Node, package managers leave out the bundler's native code, and its error does not say why.
const problem = nodeProblem();
if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  await import('../dist/main.js');
}
