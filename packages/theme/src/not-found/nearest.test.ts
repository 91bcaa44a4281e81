import { expect, test } from 'vitest';
import { candidatesFor } from './candidates.ts';
import { nearestPages } from './nearest.ts';

const pages = ['faq', 'installation', 'api/react-hooks', 'hooks/use-event', 'hooks/use-keymap', 'guide/styling'].map(
  (name) => ({ label: name, href: `/base/docs/${name}` }),
);

test.each([
  ['docs/hooks', ['hooks/use-event', 'hooks/use-keymap', 'api/react-hooks']],
  ['docs/hoks/', ['hooks/use-event', 'hooks/use-keymap']],
  ['docs/fqa', ['faq']],
  ['Docs/FAQ.md', ['faq']],
  ['docs/install', ['installation']],
  ['old/styling/index.html', ['guide/styling']],
  ['docs/hooks/zzz', ['hooks/use-event', 'hooks/use-keymap']],
  ['zzz', []],
  ['', []],
])('%s is nearest to %j', (path, labels) => {
  expect(nearestPages(`/base/${path}`, [...pages, ...pages], '/base/').map(({ label }) => label)).toEqual(labels);
});

test('finds the page among 50,000 with a bounded number of requests', async () => {
  const hrefAt = (number) => `/docs/page-${String(number).padStart(5, '0')}`;
  const range = (count, make) => ({ items: Array.from({ length: count }, (_, index) => make(index)) });
  const version = { path: '/docs', isLast: true, sidebars: { docs: { href: hrefAt(0) } } };
  const site = { baseUrl: '/', collections: [{ versions: [version] }], navbar: { items: [] } };
  let requests = 0;
  async function read(file) {
    requests++;
    if (file.startsWith('pages/')) return { sidebar: { files: ['root'] } };
    if (file === 'root')
      return range(500, (index) => ({ type: 'chunk', file: `${index * 100}`, href: hrefAt(index * 100) }));
    return range(100, (index) => ({ type: 'link', href: hrefAt(Number(file) + index) }));
  }
  const path = `${hrefAt(31_415)}x`;
  expect(nearestPages(path, await candidatesFor(site, path, read), '/')[0].href).toBe(hrefAt(31_415));
  expect(requests).toBeLessThan(30);
});
