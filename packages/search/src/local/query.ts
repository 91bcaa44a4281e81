import type { SiteIndex } from './site-index.ts';
import type { PageEntry } from './terms.ts';
import { normalize, type Token, tokenize } from './tokens.ts';

const MAX_WORDS = 24;

/** Text of the site that may be what the reader meant: one token, or several in a row. */
export interface Match {
  tokens: string[];
  /** From 0 to 1, which is for the very spelling of the query. */
  quality: number;
  /** Only those of pages in scope. */
  entries: PageEntry[];
}

/** A word of a query, or another way to write one or more of its words. */
export interface Part extends Pick<Token, 'text' | 'accented'> {
  /** An alias is a name as the reader typed it. The others are guesses: words joined, or a split word or a synonym. */
  kind: 'word' | 'operator' | 'alias' | 'joined' | 'variant';
  /** The words that it stands for, from `first` up to and including `last`. */
  first: number;
  last: number;
  /** Set if the reader may not have finished it. */
  open: boolean;
  /** Set for a word such as "the", in a query that has better ones. */
  isStopWord?: boolean;
  /** Set for a word such as "make", which tells less than its rarity suggests. */
  isLight?: boolean;
  matches: Match[];
}

export interface Query {
  /** The words in order, and then any operators. */
  words: Part[];
  /** The aliases and variants. */
  others: Part[];
}

export const isExact = (part: Part): boolean => part.matches.some(({ quality }) => quality === 1);

/** A word that is on this many pages is the site's own spelling, so no other is guessed at. */
const ESTABLISHED_PAGES = 100;

export const isEstablished = ({ matches }: Part): boolean =>
  matches.some(({ quality, entries }) => quality === 1 && entries.length >= ESTABLISHED_PAGES);

export const covers = (other: Part, word: Part): boolean => other.first <= word.first && word.last <= other.last;

export const isVersion = ({ kind, text }: Part): boolean => kind === 'alias' && /^\d+(\.\d+)+$/.test(text);

/** Splits a query into parts that have no matches yet. */
export function parseQuery(
  text: string,
  { stopWords, lightWords }: Pick<SiteIndex, 'stopWords' | 'lightWords'>,
): Query {
  const tokens = tokenize(text);
  const length = normalize(text).length;
  const part = (kind: Part['kind'], token: Token, first: number, last = first): Part => {
    return { kind, text: token.text, accented: token.accented, first, last, open: token.end === length, matches: [] };
  };
  const typed = tokens.words.slice(0, MAX_WORDS);
  // Beside words, a lone symbol is punctuation.
  const operators = tokens.operators.filter((token) => token.text.length > 1 || !typed.length).slice(0, MAX_WORDS);
  const words = [
    ...typed.map((token, number) => part('word', token, number)),
    ...operators.map((token, number) => part('operator', token, typed.length + number)),
  ];
  const aliases = tokens.aliases.flatMap((alias) => {
    const first = typed.findIndex(({ start }) => start >= alias.start);
    const last = typed.findIndex(({ end }) => end === alias.end);
    return first >= 0 && last >= first ? [part('alias', alias, first, last)] : [];
  });
  // The "with" of objectWith belongs to the name, but the "t" of "doesn't" tells nothing.
  const inName = (word: Part) => aliases.some((alias) => covers(alias, word)) && !/['’]/.test(text);
  const isStopWord = (word: Part) => stopWords.has(word.text) && !inName(word);
  const hasBetterWords = !words.every(isStopWord);
  for (const word of words) {
    word.isStopWord = hasBetterWords && isStopWord(word);
    word.isLight = lightWords.has(word.text) && !inName(word);
  }
  return { words, others: aliases };
}
