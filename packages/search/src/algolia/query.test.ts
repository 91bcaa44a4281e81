import { expect, test } from 'vitest';
import { fitQuery } from './query.ts';

test.each([
  ['at the limit', 'a'.repeat(512), 'a'.repeat(512)],
  ['past the limit', 'a'.repeat(513), 'a'.repeat(512)],
  ['of three-byte characters', '灯'.repeat(200), '灯'.repeat(170)],
  ['with an emoji across the limit', `${'a'.repeat(510)}🚀`, 'a'.repeat(510)],
  ['with a joined emoji across the limit', `${'a'.repeat(504)}👩‍🚀`, 'a'.repeat(504)],
])('a query %s is sent as whole characters within 512 bytes', (_, query, sent) => {
  expect(fitQuery(query)).toBe(sent);
});
