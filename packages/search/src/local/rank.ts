import { gather, matchesOf } from './evidence.ts';
import type { Part, Query } from './query.ts';
import { type PageScore, scorePage, wholeness } from './score.ts';
import type { PagesInScope } from './site-index.ts';
import type { PageEntry } from './terms.ts';
import { wordWeights } from './weights.ts';

/** A page that lacks some words is listed if it has these shares of the best coverage and of the best score. */
const MIN_COVERAGE = 0.25;
const MIN_SCORE = 0.05;
/** No score is too low for the first rows. */
const SHORT_LIST = 10;
/** Of the pages that cover most of the query, and of the others, only this many of the likeliest are scored. */
const MAX_SCORED = { fullest: 500, partial: 100 };
/** The page that has the query most literally is never below this row, counted from 0. */
const LITERAL_ROW = 2;

/** A page that matches. */
export interface Result extends Pick<PageScore, 'sections'> {
  page: number;
}

/** A cheap guess at how much a page is about one term. */
function estimateOf({ frequency, sections, inName, inCategory, links }: PageEntry) {
  const heading = sections.find(({ headingLength }) => headingLength > 0);
  // The shorter a heading is, the likelier it is to be the whole query.
  const named = heading ? (heading.section ? 1 : 2) * (1 + 8 / (8 + heading.headingLength)) : 0;
  return 1 + frequency / (frequency + 3) + named + (inName || inCategory || links > 0 ? 0.5 : 0);
}

/**
 * Finds the pages that cover most of the query, and those that cover a fair part, the likeliest first. A
 * stop word or a lone letter finds no page by itself.
 */
function candidatesOf(query: Query, weights: number[], pages: PagesInScope) {
  const coverage = new Float32Array(pages.length);
  const estimates = new Float32Array(pages.length);
  const isSlight = ({ isStopWord, text }: Part) => isStopWord || /^[a-z]$/.test(text);
  const hasBetterWords = !query.words.every(isSlight);
  query.words.forEach((word, number) => {
    const best = new Map<number, number>();
    for (const { quality, entries } of hasBetterWords && isSlight(word) ? [] : matchesOf(word, query)) {
      for (const entry of entries)
        best.set(entry.page, Math.max(best.get(entry.page) ?? 0, quality * estimateOf(entry)));
    }
    const weight = weights[number] ?? 0;
    for (const [page, estimate] of best) {
      coverage[page] = (coverage[page] ?? 0) + weight;
      estimates[page] = (estimates[page] ?? 0) + weight * estimate * (pages[page]?.weight ?? 0);
    }
  });
  const most = coverage.reduce((best, share) => Math.max(best, share), 0);
  const found = [...pages.keys()]
    .filter((page) => (coverage[page] ?? 0) > MIN_COVERAGE * most)
    .sort((a, b) => (estimates[b] ?? 0) - (estimates[a] ?? 0));
  const fullest = found.filter((page) => coverage[page] === most);
  return {
    fullest: new Set(fullest.slice(0, MAX_SCORED.fullest)),
    partial: new Set(found.filter((page) => coverage[page] !== most).slice(0, MAX_SCORED.partial)),
    unscored: fullest.slice(MAX_SCORED.fullest),
  };
}

/**
 * A reader who remembers a heading, a phrase or a few words of a page must find it, however slight that page is. So
 * where few pages have the query literally, the best of them moves up.
 */
function liftLiteralMatch(results: (Result & PageScore)[], hasEveryWord: (result: Result) => boolean) {
  const [headings, complete] = [results.filter(({ hasHeading }) => hasHeading), results.filter(hasEveryWord)];
  const sole = (list: typeof results) => (list.length === 1 ? list[0] : undefined);
  const [quoting] = results.filter(({ doubt }) => doubt < 1).sort((a, b) => a.doubt - b.doubt);
  const literal = sole(headings) ?? quoting ?? sole(complete);
  const row = literal ? results.indexOf(literal) : 0;
  if (row > LITERAL_ROW) results.splice(LITERAL_ROW, 0, ...results.splice(row, 1));
}

/** Orders the pages that match a query, the best first. */
export function rank(query: Query, pages: PagesInScope): Result[] {
  const inScope = pages.filter((page) => page !== undefined);
  const weights = wordWeights(query, inScope.length);
  const { fullest, partial, unscored } = candidatesOf(query, weights, pages);
  const evidence = gather(query, (page) => fullest.has(page) || partial.has(page));

  const scoring = {
    query,
    weights,
    sharedHeadings: [...evidence.values()].filter(({ sections }) =>
      [...sections].some(([number, section]) => number && wholeness(section, query) === 1),
    ).length,
    typicalLength: 2 ** (inScope.reduce((sum, { length }) => sum + Math.log2(length), 0) / inScope.length),
  };
  const results = [...evidence]
    .flatMap(([page, found]) => (pages[page] ? [{ page, ...scorePage(found, pages[page], scoring) }] : []))
    .sort((a, b) => b.score - a.score || a.page - b.page);
  const least = MIN_SCORE * (results[0]?.score ?? 0);
  liftLiteralMatch(results, ({ page }) => {
    const sections = fullest.has(page) ? [...(evidence.get(page)?.sections.values() ?? [])] : [];
    return query.words.every((_, word) => sections.some(({ words }) => words[word]?.quality === 1));
  });
  return [
    ...results.filter(({ page, score }, row) => row < SHORT_LIST || score >= least || fullest.has(page)),
    ...unscored.map((page) => ({ page, sections: [0] })),
  ];
}
