import { type Part, QUALITY, type Query } from './lookup.ts';
import { fingerprintOf } from './terms.ts';

/** A section's score is BM25 over its text, plus these. Each is in multiples of a word's inverse document frequency. */
const WEIGHT = {
  /** For a word in the title, or in the section's heading. */
  title: 1.4,
  heading: 0.9,
  /** For being the whole title or heading. It falls off quickly as the two differ. */
  wholeTitle: 5,
  wholeHeading: 4,
  /** For a word that the section lacks, but that its page's title or another section has. */
  fromTitle: 0.7,
  fromPage: 0.2,
  /** For two words in the query's order, and for all of them. */
  pair: 0.4,
  phrase: 1.5,
  /** For having every word just as it was typed, here or in the page's title. */
  exact: 0.7,
  /** For a name that is spelled whole, as in the query. */
  alias: 2,
};

/** Each further section of a page counts for this much less, so that one page does not fill the list. */
const FURTHER_SECTION = 0.5;
const MAX_SECTIONS = 3;

/** A section that matches. */
export interface Place {
  page: number;
  section: number;
  score: number;
  /** Whether its heading has every word. */
  inHeading: boolean;
}

/** What one section has of one word. */
interface WordEvidence {
  text: number;
  heading: number;
  /** The letters of the heading that the word accounts for. */
  letters: number;
  exact: boolean;
  /** Whether the query's next word follows it. */
  leads: boolean;
}

interface SectionEvidence {
  words: (WordEvidence | undefined)[];
  headingLength: number;
  /** The score of each alias, by its first word. */
  aliases: number[];
}

type PageEvidence = Map<number, SectionEvidence>;

function idfOf({ matches }: Part, pageCount: number) {
  const pages = new Set<number>();
  const best = Math.max(...matches.map(({ quality }) => quality));
  // The rare completions of a common word do not make it commoner.
  for (const { quality, postings } of matches)
    if (quality >= best * 0.7) for (const { page } of postings) pages.add(page);
  return Math.log(1 + (pageCount - pages.size + 0.5) / (pages.size + 0.5));
}

function gather({ words, aliases }: Query, pages: Set<number>, pageCount: number) {
  const evidence = new Map<number, PageEvidence>();
  for (const part of [...words, ...aliases]) {
    const { first, last } = part;
    const aliasWeight = last > first ? WEIGHT.alias * idfOf(part, pageCount) : 0;
    const next = words[last + 1];
    const followers = next ? [...new Set(next.matches.map(({ token }) => fingerprintOf(token)))].slice(0, 4) : [];

    for (const { token, quality, postings } of part.matches) {
      const letters = [...token].length / (last - first + 1);
      for (const posting of postings) {
        if (!pages.has(posting.page)) continue;
        const page = evidence.get(posting.page) ?? new Map();
        const section: SectionEvidence = page.get(posting.section) ?? { words: [], headingLength: 0, aliases: [] };
        evidence.set(posting.page, page.set(posting.section, section));

        section.headingLength ||= posting.headingLength;
        for (let number = first; number <= last; number++) {
          section.words[number] ??= { text: 0, heading: 0, letters: 0, exact: false, leads: false };
          const word = section.words[number] as WordEvidence;
          word.text = Math.max(word.text, quality * posting.impact);
          word.exact ||= token === part.text;
          word.leads ||= number < last || followers.some((follower) => posting.followers.includes(follower));
          if (posting.headingLength && quality > word.heading) Object.assign(word, { heading: quality, letters });
        }
        if (aliasWeight) {
          const score = aliasWeight * quality ** 2 * (posting.headingLength ? 1 : 0.7 + 0.3 * posting.impact);
          section.aliases[first] = Math.max(section.aliases[first] ?? 0, score);
        }
      }
    }
  }
  return evidence;
}

/** How nearly the query is the whole heading, from 0 to 1. */
function wholeness({ words, headingLength }: SectionEvidence, count: number) {
  let [found, quality, letters] = [0, 0, 0];
  for (const word of words) {
    if (!word?.heading) continue;
    found++;
    quality += word.heading;
    letters += word.letters;
  }
  const share = Math.min(letters, headingLength) / Math.max(letters, headingLength);
  return found && (share * (found / count)) ** 3 * (quality / found) ** 2;
}

/** What a query's parts are worth on a site. */
interface Worth {
  /** Of each word. */
  idfs: number[];
  wholeHeading: number;
}

/** A heading that many pages have, such as "Options", tells little about any of them, so they share its worth. */
function wholeHeadingWorth(pages: PageEvidence[], count: number) {
  const sharing = pages.filter((sections) => [...sections].some(([at, found]) => at && wholeness(found, count) === 1));
  return WEIGHT.wholeHeading / (sharing.length || 1);
}

/** `top` is the section of the page's title. `context` holds what each word is worth to a section that lacks it. */
function scoreSection(section: SectionEvidence, top: SectionEvidence | undefined, worth: Worth, context: number[]) {
  const { idfs } = worth;
  const { words } = section;
  const isTitle = section === top;
  const count = idfs.length;
  const countOf = (has: (word: WordEvidence, number: number) => unknown) =>
    words.filter((word, number) => word && has(word, number)).length;

  // A heading with one word of a long query is probably about something else.
  const headingWeight = (isTitle ? WEIGHT.title : WEIGHT.heading) * Math.sqrt(countOf((word) => word.heading) / count);
  const pairs = countOf((word, number) => word.leads && words[number + 1]);
  const allExact = idfs.every((_, number) => words[number]?.exact || top?.words[number]?.heading === QUALITY.exact);
  let bonus = (isTitle ? WEIGHT.wholeTitle : worth.wholeHeading) * wholeness(section, count);
  if (pairs) bonus += (WEIGHT.pair * pairs) / (count - 1);
  if (pairs && pairs === count - 1) bonus += WEIGHT.phrase * (allExact ? 1 : 0.5);
  if (allExact && count > 1) bonus += WEIGHT.exact;

  let score = section.aliases.reduce((sum, alias) => sum + alias, 0);
  idfs.forEach((idf, number) => {
    const word = words[number];
    const own = word ? word.text + word.heading * headingWeight : 0;
    score += idf * (bonus + Math.max(own, context[number] ?? 0));
  });
  return score;
}

/** A page's best section, and any others that have all the words, one of them in the heading. */
function placesOf(page: number, sections: PageEvidence, worth: Worth): Place[] {
  const { idfs } = worth;
  const context = idfs.map((_, number) => {
    let best = WEIGHT.fromTitle * (sections.get(0)?.words[number]?.heading ?? 0);
    for (const { words } of sections.values()) {
      const word = words[number];
      if (word) best = Math.max(best, WEIGHT.fromPage * Math.max(word.text, word.heading));
    }
    return best;
  });
  return [...sections]
    .map(([section, found]) => ({ found, page, section, score: scoreSection(found, sections.get(0), worth, context) }))
    .sort((a, b) => b.score - a.score || a.section - b.section)
    .filter(({ found }, place) => place === 0 || (found.headingLength && idfs.every((_, word) => found.words[word])))
    .slice(0, MAX_SECTIONS)
    .map(({ found, section, score }, place) => ({
      page,
      section,
      score: score * FURTHER_SECTION ** place,
      inHeading: idfs.every((_, word) => found.words[word]?.heading),
    }));
}

/** Orders the matching sections of `pages`, which are among `pageCount` in scope. */
export function rank(query: Query, pages: Set<number>, pageCount: number): Place[] {
  const idfs = query.words.map((word) => idfOf(word, pageCount));
  const evidence = gather(query, pages, pageCount);
  const wholeHeading = wholeHeadingWorth([...evidence.values()], idfs.length);
  return [...evidence]
    .flatMap(([page, sections]) => placesOf(page, sections, { idfs, wholeHeading }))
    .sort((a, b) => b.score - a.score || a.page - b.page);
}
