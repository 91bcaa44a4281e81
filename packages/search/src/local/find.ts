import type { SearchScope } from '../provider.ts';
import { isExact, Lookup, type Part, parseQuery, type Query } from './lookup.ts';
import { subjectOf } from './question.ts';
import { type Place, rank } from './rank.ts';
import type { SiteIndex } from './site-index.ts';

/** With fewer pages than this, a word that only starts another may be a typo after all. */
const FEW_PAGES = 3;

export interface Findings {
  /** The best comes first. */
  places: Place[];
  /** Each token that matched, and the word of the query that it matched. */
  matched: Map<string, string>;
}

/** The pages that have at least `needed` of a query's words. An alias counts for all its words. */
function pagesWith({ words, aliases }: Query, needed: number, pageCount: number): Set<number> {
  const masks = new Int32Array(pageCount);
  for (const { first, last, matches } of [...words, ...aliases]) {
    const mask = (2 << last) - (1 << first);
    for (const { postings } of matches) for (const { page } of postings) masks[page] = (masks[page] ?? 0) | mask;
  }
  const pages = new Set<number>();
  masks.forEach((mask, page) => {
    let count = 0;
    for (let rest = mask; rest; rest &= rest - 1) count++;
    if (count && count >= needed) pages.add(page);
  });
  return pages;
}

const covers = (alias: Part, word: Part) => alias.first <= word.first && word.last <= alias.last;

/** The parts that look mistyped: no page has them, and they start no word that is still being typed. */
function suspects({ words, aliases }: Query): Part[] {
  const isSound = (part: Part) =>
    isExact(part) || (part.open && part.matches.some(({ token }) => token.startsWith(part.text)));
  const mistyped = words.filter((word) => !isSound(word) && !aliases.some((a) => covers(a, word) && isSound(a)));
  return [...mistyped, ...aliases.filter((alias) => mistyped.some((word) => covers(alias, word)))];
}

/** Looks for pages with every word. Failing that, it doubts each word's spelling, and then does without a few. */
async function findWords(index: SiteIndex, text: string, scope: SearchScope): Promise<Findings> {
  const query = parseQuery(text);
  const parts = [...query.words, ...query.aliases];
  const inScope = index.pagesIn(scope);
  const lookup = new Lookup(index, inScope);
  const count = query.words.length;

  await Promise.all(parts.map((part) => lookup.match(part)));
  await Promise.all(suspects(query).map((part) => lookup.correct(part)));
  let pages = pagesWith(query, count, inScope.length);
  if (pages.size < FEW_PAGES) {
    await Promise.all(parts.filter((part) => !pages.size || !isExact(part)).map((part) => lookup.correct(part)));
    pages = pagesWith(query, count, inScope.length);
  }
  // The words of one name belong together, but a sentence may have some to spare. So may a run of character pairs.
  const pairs = query.words.filter((word) => /^\p{Lo}{2}$/u.test(word.text)).length;
  const spare = Math.floor(Math.max(text.trim().split(/\s+/).length, pairs) / 3);
  for (let missing = 1; !pages.size && missing <= spare; missing++) {
    pages = pagesWith(query, count - missing, inScope.length);
  }

  const pagesInScope = inScope.reduce((sum, chosen) => sum + chosen, 0);
  return {
    places: rank(query, pages, pagesInScope),
    matched: new Map(parts.flatMap((part) => part.matches.map(({ token }) => [token, part.text] as const))),
  };
}

/** A question finds any heading that asks the same, and then its subject: few answers hold words such as "how" and "I". */
export async function find(index: SiteIndex, text: string, scope: SearchScope): Promise<Findings> {
  const subject = subjectOf(text);
  if (!subject) return findWords(index, text, scope);
  const [asked, about] = await Promise.all([findWords(index, text, scope), findWords(index, subject, scope)]);
  const headings = asked.places.filter(({ inHeading }) => inHeading);
  const isNew = (place: Place) =>
    !headings.some(({ page, section }) => page === place.page && section === place.section);
  return { places: [...headings, ...about.places.filter(isNew)], matched: about.matched };
}
