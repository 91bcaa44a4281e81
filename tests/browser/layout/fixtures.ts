import { test as base, expect } from '../../support/browser.ts';
import { harbour } from './site.ts';

export const test = base.extend<{ basePath: string; site: string }>({
  basePath: ['/', { option: true }],
  /** The URL of the main site, which ends with its base URL. */
  site: async ({ serveSite, basePath }, use) => {
    await use(await serveSite(harbour, ...(basePath === '/' ? [] : ['--base-url', basePath])));
  },
});

/** Declares tests that run both at the root and under a base URL. */
export function underEachBase(declare: () => void) {
  for (const basePath of ['/', '/sub/path/']) {
    test.describe(`under ${basePath}`, () => {
      test.use({ basePath });
      declare();
    });
  }
}

export const hydrated = (page) => page.locator('html[data-has-hydrated]').waitFor({ state: 'attached' });

export async function open(page, url) {
  await page.goto(url);
  await hydrated(page);
}

export const heading = (page) => page.getByRole('heading', { level: 1 });
export const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
export const scrollTop = (page) => page.evaluate(() => Math.round(scrollY));

/** Clicks a link that no page has, and that nothing has had time to prefetch. */
export function follow(page, href) {
  return page.evaluate((href) => {
    const anchor = Object.assign(document.createElement('a'), { href });
    document.body.append(anchor);
    anchor.click();
    anchor.remove();
  }, href);
}

/** Lists the paths that the page asks for from now on, optionally only those of one resource type. */
export function requests(page, type?) {
  const paths: string[] = [];
  page.on('request', (request) => {
    if (!type || request.resourceType() === type) paths.push(decodeURI(new URL(request.url()).pathname));
  });
  return paths;
}

/** Keeps requests waiting until the result is called. */
export async function hold(page, pattern) {
  const { promise, resolve } = withResolvers();
  await page.route(pattern, (route) => promise.then(() => route.continue()).catch(() => {}));
  return resolve;
}

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

export function setConnection(page, connection) {
  return page.addInitScript((value) => Object.defineProperty(navigator, 'connection', { value }), connection);
}

/** Lets a test see exactly what a click fetches. */
export const withoutPrefetching = (page) => setConnection(page, { saveData: true });

export const blockScripts = (page) => page.route(/\.js$/, (route) => route.abort());

export const FAILED_REQUEST = /Failed to load resource/;
export const LEFT_TO_BROWSER = /Could not load .*, so the browser will/;

export { expect };
