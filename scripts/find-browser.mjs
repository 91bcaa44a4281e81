import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell comes first, since it starts and opens pages about twice as fast.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

/** The Chromium or Chrome that CHROME_PATH names, or else one on PATH or in a usual place. */
export function findBrowser() {
  return process.env.CHROME_PATH || onPath(...NAMES) || USUAL_PLACES.find((file) => existsSync(file));
}

/** The programs for tests/other-browsers. WebKitGTK also needs a display. */
export const findOtherBrowsers = () => ({
  firefox: onPath('firefox-esr'),
  webkit: onPath('Xvfb') && onPath('WebKitWebDriver'),
});

/** Makes every name but the loopback's fail to resolve, so that a page reaches no other host. */
export const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1';
