// Turns a query's matches, which are listed by term, into what each page and section has of each word.
import { covers, type Match, type Part, type Query } from './query.ts';
import { FINGERPRINTS, fingerprintOf, type PageEntry, type Posting } from './terms.ts';

/** The completions of a word start alike, so a few fingerprints stand for them all. */
const MAX_FINGERPRINTS = 4;
/** The least strength of a name that is spelled just as in the query. In a heading it is 1. */
export const EXACT_ALIAS = 0.7;

/** What one section has of one word. Each number is scaled by the quality of the match. */
export interface SectionWord {
  quality: number;
  text: number;
  heading: number;
  /** The letters of the heading that the word accounts for. */
  letters: number;
  /** Whether the query's next word follows it. */
  leads: boolean;
  /** Set if that holds for both words just as typed. It is how likely the fingerprints were to say so by chance. */
  chance?: number;
}

export interface SectionEvidence {
  words: (SectionWord | undefined)[];
  headingLength: number;
  /** How well it has each name of the query, spelled whole. */
  aliases: Map<Part, number>;
  /** Set if its heading is a name such as keyboardShortcut, and the query has those words apart. */
  headingJoinsWords?: boolean;
}

/** What a whole page has of one word. Each number is scaled by the quality of the match. */
export interface PageWord {
  quality: number;
  frequency: number;
  lead: number;
  name: number;
  category: number;
  links: number;
}

export interface PageEvidence {
  words: (PageWord | undefined)[];
  sections: Map<number, SectionEvidence>;
}

/** The matches of a word, and of the other parts that stand for it. */
export const matchesOf = (word: Part, { others }: Query): Match[] =>
  [word, ...others.filter((other) => covers(other, word))].flatMap(({ matches }) => matches);

function addToPage({ words }: PageEvidence, part: Part, quality: number, entry: PageEntry) {
  for (let number = part.first; number <= part.last; number++) {
    const word = words[number] ?? { quality: 0, frequency: 0, lead: 0, name: 0, category: 0, links: 0 };
    words[number] = word;
    word.quality = Math.max(word.quality, quality);
    const frequency = quality ** 2 * entry.frequency;
    // The forms of a word add up, but a name's words have been counted one by one already.
    word.frequency = part.kind === 'word' ? word.frequency + frequency : Math.max(word.frequency, frequency);
    if (entry.inLead) word.lead = Math.max(word.lead, quality);
    if (entry.inName) word.name = Math.max(word.name, quality);
    if (entry.inCategory) word.category = Math.max(word.category, quality);
    word.links = Math.max(word.links, quality * entry.links);
  }
}

interface Found {
  part: Part;
  quality: number;
  /** The letters that the match has for each of the part's words. */
  letters: number;
  /** The fingerprints of the query's next word: as typed, and then as matched, past any stop words. */
  next: string[];
}

function addToSection({ sections }: PageEvidence, { part, quality, letters, next }: Found, posting: Posting) {
  const section: SectionEvidence = sections.get(posting.section) ?? { words: [], headingLength: 0, aliases: new Map() };
  sections.set(posting.section, section);
  section.headingLength ||= posting.headingLength;
  for (let number = part.first; number <= part.last; number++) {
    const word = section.words[number] ?? { quality: 0, text: 0, heading: 0, letters: 0, leads: false };
    section.words[number] = word;
    word.quality = Math.max(word.quality, quality);
    word.text = Math.max(word.text, quality * posting.impact);
    word.leads ||= number < part.last || next.some((fingerprint) => posting.followers.includes(fingerprint));
    if (quality === 1 && part.kind === 'word' && next[0] && posting.followers.includes(next[0])) {
      word.chance = posting.followers.length / FINGERPRINTS;
    }
    if (posting.headingLength && quality > word.heading) Object.assign(word, { heading: quality, letters });
  }
  if (part.kind === 'joined' && posting.headingLength) section.headingJoinsWords = true;
  if (part.kind === 'alias') {
    const strength = quality ** 2 * (posting.headingLength ? 1 : EXACT_ALIAS + (1 - EXACT_ALIAS) * posting.impact);
    section.aliases.set(part, Math.max(section.aliases.get(part) ?? 0, strength));
  }
}

/** The evidence of each page that `isCandidate` accepts, by its number. */
export function gather({ words, others }: Query, isCandidate: (page: number) => boolean): Map<number, PageEvidence> {
  const pages = new Map<number, PageEvidence>();
  for (const part of [...words, ...others]) {
    const following = words[part.last + 1];
    // "ignore a file" is in order in "Ignoring files" too.
    const telling = words.slice(part.last + 1).find(({ isStopWord }) => !isStopWord);
    const spellings = following
      ? [following.text, ...(telling?.matches ?? []).map(({ tokens }) => tokens[0] ?? '')]
      : [];
    const next = [...new Set(spellings.map(fingerprintOf))].slice(0, MAX_FINGERPRINTS);
    // An operator adds to the length of a heading only if that has no words.
    const addsLetters = part.kind !== 'operator' || part.first === 0;
    for (const { tokens, quality, entries } of part.matches) {
      // A name's dots and signs are no letters of a heading.
      const spelling = part.kind === 'alias' ? tokens.join('').replace(/^[^\p{L}\p{N}]+|\./gu, '') : tokens.join('');
      const letters = addsLetters ? [...spelling].length / (part.last - part.first + 1) : 0;
      const found = { part, quality, letters, next };
      for (const entry of entries) {
        if (!isCandidate(entry.page)) continue;
        const page: PageEvidence = pages.get(entry.page) ?? { words: [], sections: new Map() };
        pages.set(entry.page, page);
        addToPage(page, part, quality, entry);
        for (const posting of entry.sections) addToSection(page, found, posting);
      }
    }
  }
  return pages;
}
