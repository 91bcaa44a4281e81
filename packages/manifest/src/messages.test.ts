import { expect, test } from 'vitest';
import { pluralForm, translator } from './messages.ts';

test.each([
  ['ar', 'zero|one|two|few|many|other', { 0: 'zero', 1: 'one', 2: 'two', 5: 'few', 11: 'many', 100: 'other' }],
  ['ru', 'one|few|many', { 1: 'one', 21: 'one', 3: 'few', 11: 'many' }],
  ['ru', 'one|rest', { 3: 'rest', 11: 'rest' }],
  ['fr', 'one|many|other', { 0: 'one', 2: 'other' }],
  ['th', 'one|other', { 1: 'other', 2: 'other' }],
  ['qaa', 'one|other', { 1: 'one', 2: 'other' }],
])('%s chooses from %s', (locale, message, expected) => {
  for (const [count, form] of Object.entries(expected)) expect(pluralForm(message, Number(count), locale)).toBe(form);
});

test('a message that the locale lacks is English, with the plurals of English', () => {
  const t = translator({ locale: 'ar', texts: {} });
  expect(t('theme.blog.post.plurals', '{count} post|{count} posts', { count: 1 })).toBe('1 post');
});

test('only a message with plural forms is divided, and values are not searched', () => {
  const t = translator({ locale: 'de', texts: { 'octavo.blog.numberedTitle': '{title} | {number}' } });
  const values = { title: '{number} $&', number: 2, count: 2 };
  expect(t('octavo.blog.numberedTitle', '{title}, page {number}', values)).toBe('{number} $& | 2');
});
