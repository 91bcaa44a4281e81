import { expect, test } from 'vitest';
import { encodeHref, hrefOf } from './addresses.ts';

test.each(['/docs/99% uptime', '/docs/a%20b', '/docs/你好 😀', '/docs/100%', '/a%zz/"<b>"'])(
  'a link to %s is a URL that leads to it, however often it is encoded',
  (path) => {
    const url = encodeHref(hrefOf(path));
    expect(url).toBe(encodeURI(path));
    expect(encodeHref(url)).toBe(url);
  },
);

test('a query, a fragment and another site keep their meaning', () => {
  expect(encodeHref('/a b?q=1&r=%2F#c d')).toBe('/a%20b?q=1&r=%2F#c%20d');
  expect(encodeHref('https://bücher.example/ü')).toBe('https://bücher.example/ü');
});
