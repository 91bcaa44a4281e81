// A page's score is that of its best section, plus how much the whole page is about the query.
import { EXACT_ALIAS, type PageEvidence, type SectionEvidence } from './evidence.ts';
import type { Query } from './query.ts';
import type { PageFacts } from './site-index.ts';
import { STOP_WORD } from './weights.ts';

/** What a section gains beside BM25 over its text, which gives up to 1. */
const SECTION = {
  heading: 1.1,
  /** For being the whole title or heading. It falls off quickly as the two differ. */
  wholeTitle: 5,
  wholeHeading: 3,
  /** For a word that the section lacks, but that its page's title or another section has. */
  fromTitle: 0.7,
  fromPage: 0.2,
  /** For two words in the query's order, for all of them, and for a quotation: three or more, just as typed. */
  pair: 0.4,
  phrase: 0.8,
  quotation: 1.5,
  /** For having every word just as it was typed, here or in the page's title. */
  exact: 0.3,
  /** For a name that is spelled whole, as in the query. */
  alias: 3,
};

/** What a page gains for a word in each place. */
const PAGE = { text: 1.6, title: 1.2, lead: 0.4, name: 0.7, links: 0.75, category: 0.8 };

/** BM25's parameters for the text of a whole page, and its saturation for links. */
const BM25 = { saturation: 2, lengthEffect: 0.75, links: 1.5 };
/** A page with more words than this has many sections that may match by chance, so each counts for a little less. */
const LONG_PAGE = { words: 1000, power: 0.15 };
/** A score is multiplied by this power of the share of the query that is covered. A word in another section covers half. */
const COVERAGE = { power: 0.5, elsewhere: 0.5 };
/** A reader who types a name, a title or a quotation wants that text, so only this power of a page's weight applies. */
const LITERAL_POWER = 0.25;
/** A heading such as keyboardShortcut is an identifier, and only partly the words "keyboard shortcut". */
const JOINED_HEADING = 0.4;
/** A further section is shown if its heading has this share of the query, and it has this share of the best score. */
const FURTHER_SECTION = { heading: 0.55, score: 0.3 };
const MAX_SECTIONS = 3;

/** What holds for every page that a query finds. */
export interface Scoring {
  query: Query;
  /** Of each word. They add up to 1. */
  weights: number[];
  /** The number of pages with a heading that is the whole query. They share its gain: "Options" tells little of any. */
  sharedHeadings: number;
  typicalLength: number;
}

const weighted = ({ weights }: Scoring, value: (word: number) => number) =>
  weights.reduce((sum, weight, word) => sum + weight * value(word), 0);

const inTitle = ({ sections }: PageEvidence, word: number) => sections.get(0)?.words[word]?.heading ?? 0;

/** How nearly the query is the whole heading, from 0 to 1. */
export function wholeness({ words, headingLength }: SectionEvidence, query: Query): number {
  if (!headingLength) return 0;
  let [found, missing, quality, letters] = [0, 0, 0, 0];
  query.words.forEach(({ isStopWord }, number) => {
    const word = words[number];
    if (word?.heading) [found, quality, letters] = [found + 1, quality + word.heading, letters + word.letters];
    else missing += isStopWord ? STOP_WORD : 1;
  });
  letters = Math.round(letters);
  const share = Math.min(letters, headingLength) / Math.max(letters, headingLength);
  return (share * (found / (found + missing))) ** 3 * (quality / found) ** 2;
}

function subjectScore(page: PageEvidence, { length }: PageFacts, scoring: Scoring) {
  const damping = BM25.saturation * (1 - BM25.lengthEffect + (BM25.lengthEffect * length) / scoring.typicalLength);
  return weighted(scoring, (number) => {
    const word = page.words[number];
    if (!word) return 0;
    return (
      (PAGE.text * word.frequency) / (word.frequency + damping) +
      Math.max(PAGE.title * inTitle(page, number), PAGE.name * word.name) +
      PAGE.lead * word.lead +
      (PAGE.links * word.links) / (word.links + BM25.links) +
      PAGE.category * word.category
    );
  });
}

function textScore({ words }: SectionEvidence, page: PageEvidence, scoring: Scoring) {
  // A heading with one word of a long query is probably about something else.
  const headingGain = SECTION.heading * Math.sqrt(weighted(scoring, (word) => (words[word]?.heading ? 1 : 0)));
  return weighted(scoring, (word) => {
    const own = (words[word]?.text ?? 0) + (words[word]?.heading ?? 0) * headingGain;
    return Math.max(own, SECTION.fromTitle * inTitle(page, word), SECTION.fromPage * (page.words[word]?.quality ?? 0));
  });
}

function coverageOf({ words }: SectionEvidence, page: PageEvidence, scoring: Scoring) {
  const share = weighted(scoring, (word) => {
    const { quality = 0, name = 0, category = 0, links = 0 } = page.words[word] ?? {};
    const labels = Math.max(inTitle(page, word), name, category, Math.min(links, quality));
    return Math.max(words[word]?.quality ?? 0, labels, COVERAGE.elsewhere * quality);
  });
  return share ** COVERAGE.power;
}

/** What a section gains for the order and spelling of its words. `literal` is for text that is just what was typed. */
function wordingScore(section: SectionEvidence, number: number, page: PageEvidence, weight: number, scoring: Scoring) {
  const { query } = scoring;
  const { words, headingJoinsWords } = section;
  let [loose, literal] = [0, 0];

  const whole = wholeness(section, query);
  const headingGain = (SECTION.wholeHeading * (headingJoinsWords ? JOINED_HEADING : 1)) / (scoring.sharedHeadings || 1);
  const wholeGain = whole * (number ? headingGain : SECTION.wholeTitle);
  // A reference has a heading for almost any one word, so there the page's weight counts twice.
  if (whole === 1 && (!number || (query.words.length > 1 && !headingJoinsWords))) literal += wholeGain;
  else loose += wholeGain * Math.min(1, weight);

  const allPairs = query.words.filter(({ kind }) => kind === 'word').length - 1;
  const telling = query.words
    .filter(({ kind, isStopWord }) => kind === 'word' && !isStopWord)
    .map(({ first }) => words[first]);
  const pairs = telling.filter((word, at) => word?.leads && telling[at + 1]).length;
  const isExact = query.words.every((_, word) => words[word]?.quality === 1 || inTitle(page, word) === 1);
  const chances = words.slice(0, allPairs).flatMap((word) => word?.chance ?? []);
  const isQuotation = allPairs > 1 && chances.length === allPairs && words[allPairs]?.quality === 1;
  if (pairs) loose += (SECTION.pair * pairs) / (telling.length - 1);
  // "ignore a file" is as likely the reader's own wording as the page's.
  const isCommonplace = telling.length < 3 && !query.words[0]?.isStopWord && !query.words[allPairs]?.isStopWord;
  if (isQuotation && !isCommonplace) literal += SECTION.quotation;
  else if (isQuotation || (pairs && pairs === telling.length - 1)) loose += SECTION.phrase * (isExact ? 1 : 0.5);
  if (isExact && query.words.length > 1) loose += SECTION.exact;

  for (const [{ first, last }, strength] of section.aliases) {
    literal += SECTION.alias * strength * weighted(scoring, (word) => (first <= word && word <= last ? 1 : 0));
  }
  const hasName = [...section.aliases].some(
    ([{ first, last }, strength]) => !first && last === allPairs && strength >= EXACT_ALIAS,
  );
  const quotationChance = isQuotation ? chances.reduce((product, chance) => product * chance) : 1;
  return { loose, literal, doubt: hasName ? 0 : quotationChance, isWhole: whole === 1 };
}

export interface PageScore {
  score: number;
  /** The best comes first. 0 is the top of the page. */
  sections: number[];
  /** Whether a title or heading is the whole query. */
  hasHeading: boolean;
  /** Below 1 if a section has the query word for word. The lower it is, the surer that is. */
  doubt: number;
}

const NO_SECTION: SectionEvidence = { words: [], headingLength: 0, aliases: new Map() };

export function scorePage(page: PageEvidence, facts: PageFacts, scoring: Scoring): PageScore {
  const { weight, length } = facts;
  const chance = Math.min(1, LONG_PAGE.words / length) ** LONG_PAGE.power;
  const scored = (page.sections.has(0) ? [...page.sections] : [[0, NO_SECTION] as const, ...page.sections])
    .map(([number, section]) => {
      const { loose, literal, doubt, isWhole } = wordingScore(section, number, page, weight, scoring);
      const coverage = coverageOf(section, page, scoring);
      const score =
        ((textScore(section, page, scoring) * chance + loose) * weight + literal * weight ** LITERAL_POWER) * coverage;
      const matchesHeading = weighted(scoring, (word) => section.words[word]?.heading ?? 0) >= FURTHER_SECTION.heading;
      return { number, score, coverage, doubt, isWhole, matchesHeading };
    })
    .sort((a, b) => b.score - a.score || a.number - b.number);
  const { score = 0, coverage = 0 } = scored[0] ?? {};
  // A heading that is the whole query leads, even where the title is nearly that.
  const ordered = scored.toSorted((a, b) => Number(b.isWhole) - Number(a.isWhole));
  const shown = ordered.filter(
    (other, place) => !place || (other.number && other.matchesHeading && other.score >= score * FURTHER_SECTION.score),
  );
  return {
    score: score + subjectScore(page, facts, scoring) * coverage * weight,
    sections: shown.slice(0, MAX_SECTIONS).map(({ number }) => number),
    hasHeading: scored.some(({ isWhole }) => isWhole),
    doubt: scored.reduce((least, { doubt }) => Math.min(least, doubt), 1),
  };
}
