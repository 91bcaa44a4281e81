import { isEstablished, isExact, isVersion, type Match, type Part } from './query.ts';
import type { PagesInScope, SiteIndex } from './site-index.ts';
import { correctionsOf } from './spelling.ts';
import { type PageEntry, parseEntries, type Term } from './terms.ts';
import type { Token } from './tokens.ts';

/** What each way of matching is worth, where the exact spelling is worth 1. */
export const QUALITY = {
  /** Joined, split or otherwise spelled. */
  variant: 0.9,
  synonym: 0.85,
  stem: 0.8,
  typo: 0.7,
  /** A synonym that every site of the language has. */
  related: 0.65,
  /** The start of a longer word, where the reader is still typing or the site lacks the word itself. */
  prefix: 0.65,
  /** "repository" for the site's "repo", and "repo" for its "repository". */
  shortened: 0.5,
  abbreviation: 0.45,
};

const MAX_COMPLETIONS = 50;
const MAX_PREFIX_SHARDS = 3;
/** A finished word that is shorter than this is not taken for the start of another. */
const MIN_ABBREVIATION = 3;
const MIN_SHORTENED = 4;

type Spelling = Pick<Token, 'text' | 'accented'>;

/** Finds the terms of an index that match the parts of one query. */
export class Lookup {
  readonly index: SiteIndex;
  readonly #pages: PagesInScope;
  readonly #entries = new Map<Term, PageEntry[]>();

  constructor(index: SiteIndex, pages: PagesInScope) {
    this.index = index;
    this.#pages = pages;
  }

  /** A word with accents may have another stem than the same word without them. */
  stemsOf({ text, accented }: Spelling): string[] {
    return [...new Set([accented, text].map(this.index.stemOf))];
  }

  /** A word itself, and its other forms. */
  async formsOf(word: Spelling, quality = 1): Promise<Match[]> {
    const stems = this.stemsOf(word);
    const terms = await Promise.all(
      stems.map(async (stem) => (await this.index.termsNear(stem)).filter((term) => term.stem === stem)),
    );
    return terms.flat().flatMap((term) => this.matchOf(term, quality * (term.token === word.text ? 1 : QUALITY.stem)));
  }

  /** Adds the part's own forms, and the longer words that it may be the start of. */
  async match(part: Part): Promise<void> {
    const { text } = part;
    part.matches = await this.formsOf(part);
    // One character of a script without spaces is a part of many pairs, wherever it stands in the query.
    const isCharacter = /^\p{Lo}$/u.test(text) && part.kind === 'word';
    const mayBeShort = part.kind === 'word' && !part.isStopWord && text.length >= MIN_ABBREVIATION;
    if (!part.open && !isCharacter && isEstablished(part)) return;
    if (!part.open && !isCharacter && !mayBeShort && !isVersion(part)) return;

    const stems = this.stemsOf(part);
    // For a word of the site, completions are not worth another shard.
    const isKnown = !isCharacter && (part.open ? isExact(part) : part.matches.length > 0);
    const near = await this.index.termsNear(stems[0] ?? text);
    const terms = isKnown ? near : new Set([...near, ...(await this.index.termsFrom(text, MAX_PREFIX_SHARDS))]);
    const quality = isKnown && !part.open ? QUALITY.abbreviation : QUALITY.prefix;
    // A site may shorten what the reader spells out, as with "init" and "repo".
    for (const term of mayBeShort && !isEstablished(part) ? near : []) {
      const isShort = term.token.length >= MIN_SHORTENED && term.token.length <= text.length - MIN_ABBREVIATION;
      if (isShort && !stems.includes(term.stem) && text.startsWith(term.token)) {
        part.matches.push(...this.matchOf(term, QUALITY.shortened));
      }
    }
    const completions = [...terms]
      .filter((term) => !stems.includes(term.stem) && term.token.startsWith(text))
      .sort((a, b) => b.postings.length - a.postings.length);
    for (const term of completions) {
      if (part.matches.length >= MAX_COMPLETIONS && !isCharacter) break;
      part.matches.push(...this.matchOf(term, quality * (0.5 + (0.5 * text.length) / term.token.length)));
    }
  }

  /** Adds the words that are one typo away. */
  async correct(part: Part): Promise<void> {
    if (!/^\p{L}/u.test(part.text)) return;
    const corrections = await correctionsOf(this.index, part.text);
    const forms = await Promise.all(corrections.map((text) => this.formsOf({ text, accented: text }, QUALITY.typo)));
    for (const match of forms.flat()) {
      const known = part.matches.find(({ entries }) => entries === match.entries);
      if (known) known.quality = Math.max(known.quality, match.quality);
      else part.matches.push(match);
    }
  }

  /** Gives no match for a term that no page in scope has. */
  matchOf(term: Term, quality: number): Match[] {
    const entries = this.#entries.get(term) ?? parseEntries(term.postings).filter(({ page }) => this.#pages[page]);
    this.#entries.set(term, entries);
    return entries.length ? [{ tokens: [term.token], quality, entries }] : [];
  }
}
