#!/usr/bin/env node
// `npx octavoc` in a checkout.
import '../packages/cli/bin/octavoc.js';
