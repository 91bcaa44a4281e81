import { expect, test } from 'vitest';
import cases from '../../../../go/internal/emit/search/testdata/tokens.json' with { type: 'json' };
import { fingerprintOf, stemOf } from './terms.ts';
import { tokenize } from './tokens.ts';

test.each(cases.splits)('splits $text as the compiler does', ({ text, words, aliases }) => {
  const tokens = tokenize(text);
  expect(tokens.words.map((token) => token.text)).toEqual(words);
  expect(tokens.aliases.map((token) => token.text).sort()).toEqual(aliases);
});

test.each(Object.entries(cases.stems))('stems %s as the compiler does', (token, stem) => {
  expect(stemOf(token)).toBe(stem);
});

test.each(Object.entries(cases.fingerprints))('fingerprints %s as the compiler does', (token, fingerprint) => {
  expect(fingerprintOf(token)).toBe(fingerprint);
});
