// Installs a Chromium if there is none: Debian's where that can be had, or else Playwright's. With --others first, it
// also installs Debian's Firefox and WebKitGTK. The other arguments are the command that runs pnpm.
import { findBrowser, findOtherBrowsers } from './find-browser.mjs';
import { aptGet, attempt, fail, isDebian, run } from './run.mjs';

const OTHERS = { firefox: ['firefox-esr'], webkit: ['webkit2gtk-driver', 'xvfb'] };
const wantsOthers = process.argv[2] === '--others';
const pnpm = process.argv.slice(wantsOthers ? 3 : 2);

const found = findOtherBrowsers();
const missing = wantsOthers ? Object.entries(OTHERS).flatMap(([name, packages]) => (found[name] ? [] : packages)) : [];
const env = { DEBIAN_FRONTEND: 'noninteractive' };
const aptInstall = (...args) => attempt([...aptGet, 'install', '-y', '-qq', ...args], { env }).status === 0;

if ((!findBrowser() || missing.length > 0) && isDebian() && attempt([...aptGet, 'update', '-qq']).status === 0) {
  if (!findBrowser()) ['chromium-headless-shell', 'chromium'].some((name) => aptInstall(name));
  if (missing.length > 0 && !aptInstall('--no-install-recommends', ...missing)) {
    fail(`Could not install ${missing.join(', ')}.`);
  }
}
if (!findBrowser()) run([...pnpm, 'playwright', 'install', 'chromium']);
