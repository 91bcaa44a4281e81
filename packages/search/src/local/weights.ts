// How much each word of a query tells about what the reader wants.
import { matchesOf } from './evidence.ts';
import type { Match, Query } from './query.ts';

/** The weight of a word such as "the". */
export const STOP_WORD = 0.15;
/** What a word such as "make" is worth beside a word that is as rare. */
const LIGHT_WORD = 0.5;
/** Added to the inverse document frequency, because a site's commonest words are often its subjects. */
const BASE_WEIGHT = 0.7;
/** A word counts for less if no heading has it, and again if no title has it. */
const NOT_A_SUBJECT = 0.8;
/** A word counts for more if the pages that have it repeat it, by this power of up to this many repeats. */
const REPEATS = { power: 0.2, most: 8 };
/** Matches that are much worse than a word's best, such as its rare completions, do not make it commoner. */
const NEAR_BEST = 0.7;

function statisticsOf(matches: Match[]) {
  const quality = matches.reduce((best, match) => Math.max(best, match.quality), 0);
  const pages = new Set<number>();
  let [frequency, inHeading, inTitle] = [0, false, false];
  for (const match of matches) {
    if (match.quality < quality * NEAR_BEST) continue;
    for (const entry of match.entries) {
      pages.add(entry.page);
      frequency += entry.frequency;
      if (!inTitle) {
        const heading = entry.sections.find(({ headingLength }) => headingLength > 0);
        inHeading ||= heading !== undefined;
        inTitle = heading?.section === 0;
      }
    }
  }
  return { quality, pages: pages.size, repeats: frequency / (pages.size || 1), inHeading, inTitle };
}

/** The weight of each word, on a site with this many pages. They add up to 1, or to 0 if no word has a match. */
export function wordWeights(query: Query, pageCount: number): number[] {
  const weights = query.words.map((word) => {
    const { quality, pages, repeats, inHeading, inTitle } = statisticsOf(matchesOf(word, query));
    const rarity = quality * (BASE_WEIGHT + Math.log(1 + (pageCount + 1 - pages) / (pages + 0.5)));
    // Where a site seldom says "how", that does not make it tell more.
    if (word.isStopWord) return quality * STOP_WORD;
    const subject = (inHeading ? 1 : NOT_A_SUBJECT) * (inTitle ? 1 : NOT_A_SUBJECT);
    return (
      rarity * subject * Math.min(REPEATS.most, Math.max(1, repeats)) ** REPEATS.power * (word.isLight ? LIGHT_WORD : 1)
    );
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / (total || 1));
}
