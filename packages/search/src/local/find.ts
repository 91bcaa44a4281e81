import { matchesOf } from './evidence.ts';
import { Lookup } from './lookup.ts';
import { covers, isExact, isVersion, type Part, parseQuery, type Query } from './query.ts';
import { type Result, rank } from './rank.ts';
import type { PagesInScope, SiteIndex } from './site-index.ts';
import { shardBudget, spellingVariants, synonymVariants } from './variants.ts';

/** With fewer pages than this that have every word, a word of the site may be a typo after all. */
const FEW_PAGES = 3;
/** A longer query does without a word that it cannot place. */
const SHORT_QUERY = 4;

export interface Findings {
  /** The best comes first. */
  results: Result[];
  /** Each token that matched, and the word of the query that it matched. */
  matched: Map<string, string>;
}

function countPagesWithAll(query: Query) {
  const sets = query.words
    .filter(({ isStopWord }) => !isStopWord)
    .map((word) => new Set(matchesOf(word, query).flatMap(({ entries }) => entries.map(({ page }) => page))));
  return [...(sets[0] ?? [])].filter((page) => sets.every((set) => set.has(page))).length;
}

/** The parts that look mistyped: no page has them, and they start no word that is still being typed. */
function mistypedParts({ words, others }: Query): Part[] {
  const isSound = (part: Part) =>
    isExact(part) ||
    part.kind === 'joined' ||
    part.kind === 'variant' ||
    (part.open && part.matches.some(({ tokens }) => tokens[0]?.startsWith(part.text)));
  const mistyped = words.filter(
    (word) => !word.isStopWord && !isSound(word) && !others.some((other) => covers(other, word) && isSound(other)),
  );
  return [...mistyped, ...others.filter((alias) => mistyped.some((word) => covers(alias, word)))];
}

/** Finds the terms that match a query's words, their variants and their likely corrections. */
async function matchQuery(index: SiteIndex, text: string, pages: PagesInScope): Promise<Query> {
  const query = parseQuery(text, index);
  // The numbers of a version mean nothing apart: 2.6.8 is not 6.2.8.
  const versions = query.others.filter(isVersion);
  const typed = [...query.words.filter((word) => !versions.some((version) => covers(version, word))), ...query.others];
  const lookup = new Lookup(index, pages);

  await Promise.all(typed.map((part) => lookup.match(part)));
  const budget = shardBudget(query, index);
  query.others.push(...(await spellingVariants(query, lookup, budget)));
  await Promise.all(
    mistypedParts(query)
      .filter((part) => typed.includes(part))
      .map((part) => lookup.correct(part)),
  );
  query.others.push(...(await synonymVariants(query, lookup, budget)));
  const complete = query.words.length <= SHORT_QUERY ? countPagesWithAll(query) : FEW_PAGES;
  if (complete < FEW_PAGES) {
    const doubted = typed.filter((part) => !part.isStopWord && (!complete || !isExact(part)));
    await Promise.all(doubted.map((part) => lookup.correct(part)));
  }
  return query;
}

export async function find(index: SiteIndex, text: string, pages: PagesInScope): Promise<Findings> {
  const query = await matchQuery(index, text, pages);
  const marked = [...query.words, ...query.others].filter(({ isStopWord }) => !isStopWord);
  return {
    results: rank(query, pages),
    matched: new Map(
      marked.flatMap((part) =>
        part.matches.flatMap(({ tokens }) => tokens.map((token) => [token, part.text] as const)),
      ),
    ),
  };
}
