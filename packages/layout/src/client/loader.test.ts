import { MissingError } from '@octavo/manifest';
import { afterEach, expect, test, vi } from 'vitest';
import { createLoader } from './loader.ts';

const site = { title: 'Quay', baseUrl: '/base/', collections: [{ id: 'default', versions: [{ name: 'current' }] }] };
const doc = (name, more = {}) => ({
  kind: 'doc',
  path: `/base/${name}`,
  collection: 'default',
  version: 'current',
  sidebar: { name: 'docs', files: ['sidebar.json'] },
  ...more,
});
const sidebar = (...names) => ({ items: names.map((name) => ({ type: 'link', href: `/base/${name}` })) });

/** Serves `files`, which a test may change. A number is a status. */
function start(files, { loadModule = async () => ({}), held = {} } = {}) {
  const fetched: string[] = [];
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('fetch', async (url) => {
    const file = url.replace('/base/_octavo/', '');
    fetched.push(file);
    const answer = files[file] ?? 404;
    return typeof answer === 'number' ? new Response(null, { status: answer }) : Response.json(answer);
  });
  return { loader: createLoader({ app: { slots: {} }, loadModule }, site, held), fetched };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('fetches a page and its sidebar once, however often and however spelled', async () => {
  const { loader, fetched } = start({ 'pages/a.json': doc('a'), 'sidebar.json': sidebar('a') });
  const views = await Promise.all(['/base/a', '/base/a/', '/base/a/index.html'].map(loader.load));
  expect(views.map((view) => view.page.path)).toEqual(Array(3).fill('/base/a'));
  expect(fetched).toEqual(['pages/a.json', 'sidebar.json']);
});

test('a route that ends in .html comes before the route without it', async () => {
  const { loader } = start({ 'pages/a.html.json': doc('a.html'), 'pages/a.json': doc('a'), 'pages/b.json': doc('b') });
  expect((await loader.page('/base/a.html')).path).toBe('/base/a.html');
  expect((await loader.page('/base/b.html')).path).toBe('/base/b');
});

test.each(['pages/a.json', 'sidebar.json'])('does not remember that %s failed', async (file) => {
  const whole = { 'pages/a.json': doc('a'), 'sidebar.json': sidebar('a') };
  const files = { ...whole, [file]: 503 };
  const { loader } = start(files);
  await expect(loader.load('/base/a')).rejects.toThrow('answered 503');
  Object.assign(files, whole);
  expect((await loader.load('/base/a')).page.path).toBe('/base/a');
});

test('a missing page is not found, and any other failure can be retried', async () => {
  const { loader } = start({ 'pages/forbidden.json': 403, 'pages/down.json': 500 });
  const failedAt = (path) => loader.load(path).catch((thrown) => loader.failed(path, thrown));
  await expect(loader.load('/base/gone')).rejects.toBeInstanceOf(MissingError);
  expect((await failedAt('/base/forbidden')).page.kind).toBe('notFound');
  expect(await failedAt('/base/down')).toMatchObject({ page: { path: '/base/down' }, failure: expect.any(Error) });
});

test('a module that never comes is left out, and the view says why', async () => {
  vi.useFakeTimers();
  const loadModule = (name) => (name === 'slow' ? new Promise(() => {}) : Promise.resolve({ name }));
  const loading = start({}, { loadModule }).loader.withModules(doc('a', { modules: ['slow', 'quick'] }));
  await vi.runAllTimersAsync();
  const { modules, failure } = await loading;
  expect(modules).toEqual({ quick: { name: 'quick' } });
  expect(failure.message).toContain('did not answer in time');
});

test('refuses a page from a later deployment, but not one that its sidebar has never listed', async () => {
  const files = {
    'pages/new.json': doc('new'),
    'pages/v9.json': doc('a', { version: '9' }),
    'sidebar.json': sidebar('a'),
  };
  const held = { 'sidebar.json': sidebar('a') };
  await expect(start(files, { held }).loader.load('/base/v9')).rejects.toThrow('deployed anew');
  await expect(start(files, { held }).loader.load('/base/new')).resolves.toHaveProperty('page');
  files['sidebar.json'] = sidebar('a', 'new');
  await expect(start(files, { held }).loader.load('/base/new')).rejects.toThrow('deployed anew');
});
