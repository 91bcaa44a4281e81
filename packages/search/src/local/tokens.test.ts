import { expect, test } from 'vitest';
import cases from '../../../../go/internal/emit/search/testdata/tokens.json' with { type: 'json' };
import { loadStemmer } from './stemmers.ts';
import { fingerprintOf } from './terms.ts';
import { tokenize } from './tokens.ts';

test.each(cases.splits)('splits $text as the compiler does', ({ text, words, aliases }) => {
  const tokens = tokenize(text);
  expect(tokens.words.map((token) => token.text)).toEqual(words);
  expect([...tokens.aliases, ...tokens.operators].map((token) => token.text).sort()).toEqual(aliases);
});

test.each(cases.languages)('stems $stemmer as the compiler does', async ({ stemmer, letters, stems }) => {
  const stemOf = await loadStemmer(stemmer, letters);
  expect(Object.fromEntries(Object.keys(stems).map((token) => [token, stemOf(token)]))).toEqual(stems);
});

test.each(Object.entries(cases.fingerprints))('fingerprints %s as the compiler does', (token, fingerprint) => {
  expect(fingerprintOf(token)).toBe(fingerprint);
});
