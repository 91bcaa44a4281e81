import type { SiteIndex } from './site-index.ts';
import { correctionsOf } from './spelling.ts';
import { type Posting, parsePostings, stemOf, type Term } from './terms.ts';
import { tokenize } from './tokens.ts';

/** What each way of matching is worth. */
export const QUALITY = { exact: 1, stem: 0.75, typo: 0.7, prefix: 0.65 } as const;

/** A page's matched words are the bits of a number. */
const MAX_WORDS = 24;
const MAX_COMPLETIONS = 50;
const MAX_PREFIX_SHARDS = 3;

/** A token of the index that may be what the reader meant. */
export interface Match {
  token: string;
  quality: number;
  /** Only those of pages in scope. */
  postings: Posting[];
}

/** A word of a query, or an alias of several. */
export interface Part {
  text: string;
  /** The words that it stands for, from `first` up to and including `last`. */
  first: number;
  last: number;
  /** Set if the reader may not have finished it. */
  open: boolean;
  matches: Match[];
}

export interface Query {
  words: Part[];
  aliases: Part[];
}

export function parseQuery(text: string): Query {
  const tokens = tokenize(text);
  const words = tokens.words.slice(0, MAX_WORDS);
  const part = (token: string, first: number, last: number): Part => {
    const open = last === tokens.words.length - 1 && !/\s$/.test(text);
    return { text: token, first, last, open, matches: [] };
  };
  return {
    words: words.map((word, index) => part(word.text, index, index)),
    aliases: tokens.aliases.flatMap((alias) => {
      const first = words.findIndex(({ start }) => start === alias.start);
      const last = words.findIndex(({ end }) => end === alias.end);
      return first >= 0 && last > first ? [part(alias.text, first, last)] : [];
    }),
  };
}

export const isExact = (part: Part): boolean => part.matches.some(({ token }) => token === part.text);

/** Finds the terms of an index that match the parts of a query. */
export class Lookup {
  readonly #index: SiteIndex;
  readonly #inScope: Uint8Array;

  constructor(index: SiteIndex, inScope: Uint8Array) {
    this.#index = index;
    this.#inScope = inScope;
  }

  /** Adds the part's own forms, and its completions if it is open or is no word of the site. */
  async match(part: Part): Promise<void> {
    const { text } = part;
    const stem = stemOf(text);
    const near = await this.#index.termsNear(stem);
    for (const term of near) {
      if (term.stem === stem) this.#add(part, term, term.token === text ? QUALITY.exact : QUALITY.stem);
    }
    // One character of a script without spaces is a part of many pairs, wherever it stands in the query.
    const isCharacter = /^\p{Lo}$/u.test(text);
    if (!part.open && !isCharacter && (part.matches.length || part.last > part.first)) return;

    // A whole word is not worth more shards for the sake of longer ones.
    const whole = !isCharacter && isExact(part);
    const terms = whole ? near : new Set([...near, ...(await this.#index.termsFrom(text, MAX_PREFIX_SHARDS))]);
    const completions = [...terms]
      .filter((term) => term.stem !== stem && term.token.startsWith(text))
      .sort((a, b) => b.postings.length - a.postings.length);
    for (const term of completions) {
      if (part.matches.length >= MAX_COMPLETIONS && !isCharacter) break;
      this.#add(part, term, QUALITY.prefix * (0.5 + (0.5 * text.length) / term.token.length));
    }
  }

  /** Adds the words that are one typo away. */
  async correct(part: Part): Promise<void> {
    if (/^\p{N}/u.test(part.text)) return;
    const corrections = await correctionsOf(this.#index, part.text);
    const shards = await Promise.all(corrections.map((token) => this.#index.termsNear(stemOf(token))));
    corrections.forEach((token, number) => {
      const stem = stemOf(token);
      for (const term of shards[number] ?? []) {
        if (term.stem === stem) this.#add(part, term, QUALITY.typo * (term.token === token ? 1 : QUALITY.stem));
      }
    });
  }

  #add(part: Part, { token, postings: text }: Term, quality: number) {
    const known = part.matches.find((match) => match.token === token);
    if (known) {
      known.quality = Math.max(known.quality, quality);
      return;
    }
    const postings = parsePostings(text).filter(({ page }) => this.#inScope[page]);
    if (postings.length) part.matches.push({ token, quality, postings });
  }
}
