// Installs a Chromium if there is none: Debian's where that can be had, or else Playwright's.
// The arguments are the command that runs pnpm.
import { findBrowser } from './find-browser.mjs';
import { aptGet, attempt, isDebian, run } from './run.mjs';

function installFromDebian() {
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  if (!isDebian() || attempt([...aptGet, 'update', '-qq']).status !== 0) return;
  ['chromium-headless-shell', 'chromium'].some(
    (name) => attempt([...aptGet, 'install', '-y', '-qq', name], { env }).status === 0,
  );
}

if (!findBrowser()) installFromDebian();
if (!findBrowser()) run([...process.argv.slice(2), 'playwright', 'install', 'chromium']);
