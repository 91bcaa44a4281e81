import { expect, test } from 'vitest';
import { versionLabel } from './versions.ts';

const versions = [
  { name: 'current', label: 'Next', path: '/next' },
  { name: '2.0', label: '2.x', path: '/' },
];
const hit = (url, text) => ({ id: url, url, group: '', title: [{ text }], parents: [] });

test('a recent result names its version, unless that is the default one and nothing reads the same', () => {
  const hits = [
    hit('/install', 'Install'),
    hit('/next/install#a', 'Install'),
    hit('/next', 'Home'),
    hit('/nextjs', 'Next'),
  ];
  const labels = hits.map((one) => versionLabel(one, hits, [{ id: 'default', versions }]));
  expect(labels).toEqual(['2.x', 'Next', 'Next', undefined]);
});
