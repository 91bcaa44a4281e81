// Installs a Chromium if there is none: Debian's where that can be had, or else Playwright's.
// The arguments are the command that runs pnpm.
import { findBrowser } from './find-browser.mjs';
import { attempt, run } from './run.mjs';

function installFromDebian() {
  const apt = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', '--non-interactive', 'apt-get'];
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  const isDebian = attempt(['grep', '-qx', 'ID=debian', '/etc/os-release'], { stdio: 'ignore' }).status === 0;
  if (!isDebian || attempt([...apt, 'update', '-qq']).status !== 0) return;
  ['chromium-headless-shell', 'chromium'].some(
    (name) => attempt([...apt, 'install', '-y', '-qq', name], { env }).status === 0,
  );
}

if (!findBrowser()) installFromDebian();
if (!findBrowser()) run([...process.argv.slice(2), 'playwright', 'install', 'chromium']);
