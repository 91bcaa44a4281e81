import { afterEach, expect, test, vi } from 'vitest';
import { createNavigator } from './navigator.ts';

const ORIGIN = 'http://localhost';
const versions = [
  { name: 'current', mainPath: '/docs/next/intro' },
  { name: '1.0', mainPath: '/docs/intro', isLast: true },
];
const site = { baseUrl: '/', locales: [], collections: [{ id: 'default', versions }] };
const viewOf = (path) => ({ site, page: { kind: 'page', path }, modules: {} });
const redirect = (path, to) => ({ kind: 'redirect', path, to });
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** Starts at /start, in a browser that is only a history. `load` may answer for a path; any other path is a page. */
function start(load = (_path) => undefined, stored = {}) {
  const location = Object.assign(new URL('/start', ORIGIN), { assign: vi.fn(), replace: vi.fn(), reload: vi.fn() });
  vi.stubGlobal('location', location);
  vi.stubGlobal('localStorage', { getItem: (key) => stored[key] ?? null });
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const loader = {
    site,
    load: vi.fn(async (path) => (await load(path)) ?? viewOf(path)),
    failed: (path, failure) => ({ ...viewOf(path), failure }),
  };
  const navigator = createNavigator(loader, viewOf('/start'), { save: () => {} });
  const entries = ['/start'];
  function goTo(to, popped = true) {
    location.href = ORIGIN + to;
    navigator.follow({ pathname: location.pathname, search: location.search, hash: location.hash }, popped, move);
  }
  function move(to, { replace }) {
    entries.splice(replace ? -1 : entries.length, 1, to);
    goTo(to, false);
  }
  goTo('/start');
  const click = (to, options = {}) => {
    navigator.navigate(to, options);
    return settle();
  };
  return { navigator, loader, location, entries, click, goTo, shown: () => navigator.state().visit.view };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('the history moves only once the page has loaded', async () => {
  let finish: () => void;
  const { navigator, entries, click, shown } = start(() => new Promise((resolve) => (finish = resolve)));
  await click('/a?b#c');
  expect([navigator.state().pending, entries, shown().page.path]).toEqual([true, ['/start'], '/start']);
  finish();
  await settle();
  expect([navigator.state().pending, entries, shown().page.path]).toEqual([false, ['/start', '/a?b#c'], '/a']);
});

test.each(['resolve', 'reject'])('a click that was overtaken does nothing when it comes to %s', async (end) => {
  const slow = {};
  const { location, entries, click } = start((path) =>
    path === '/slow' ? new Promise((resolve, reject) => Object.assign(slow, { resolve, reject })) : undefined,
  );
  await click('/slow');
  await click('/quick');
  slow[end]();
  await settle();
  expect(entries).toEqual(['/start', '/quick']);
  expect(location.assign).not.toHaveBeenCalled();
});

test('a replacing link, and a link to the page itself, add no entry', async () => {
  const { entries, click, loader } = start();
  await click('/start/');
  expect(loader.load).not.toHaveBeenCalled();
  await click('/a', { replace: true });
  expect(entries).toEqual(['/a']);
});

test('a failed load is left to the browser, once, with a warning', async () => {
  const { navigator, location, click } = start(() => Promise.reject(new Error('Down')));
  await click('/a');
  expect(location.assign.mock.calls.map(String)).toEqual([`${ORIGIN}/a`]);
  expect(console.warn).toHaveBeenCalledOnce();
  expect(navigator.state().pending).toBe(false);
});

test('Back to a page that fails to load reloads', async () => {
  const { location, goTo } = start(() => Promise.reject(new Error('Down')));
  goTo('/earlier');
  await settle();
  expect(location.reload).toHaveBeenCalledOnce();
});

test.each(['/a.pdf', 'https://elsewhere.example/a'])('%s is left to the browser without a request', async (to) => {
  const { location, loader, click } = start();
  await click(to);
  expect(location.assign).toHaveBeenCalledOnce();
  expect(loader.load).not.toHaveBeenCalled();
});

test('follows as many redirects as the compiler allows, and keeps the query and the hash', async () => {
  const { entries, click } = start((path) => (path === '/0' ? undefined : redirect(path, `/${path.slice(1) - 1}`)));
  await click('/20?a#b');
  expect(entries).toEqual(['/start', '/0?a#b']);
});

test('redirects in a circle end in an error', async () => {
  const { click, shown } = start((path) => redirect(path, path === '/a' ? '/b' : '/a'));
  await click('/a');
  expect(shown().failure.message).toBe('/a redirects in a circle.');
});

test.each([
  ['/', 'current', '/docs/next/intro'],
  ['/', 'deleted', '/docs/intro'],
  ['/old', 'current', '/docs/intro'],
])('a redirect from %s to the docs, where the reader chose %s, leads to %s', async (from, chosen, end) => {
  const { entries, click } = start((path) => (path === from ? redirect(path, '/docs/intro') : undefined), {
    'docs-preferred-version-default': chosen,
  });
  await click(from);
  expect(entries.at(-1)).toBe(end);
});
