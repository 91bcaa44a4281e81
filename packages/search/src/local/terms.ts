// This reads what terms.go and postings.go in go/internal/emit/search write.

const FIRST_DIGIT = 93;
const MORE_DIGITS = 16;
const FIRST_FINGERPRINT = 35;
export const FINGERPRINTS = 57;
const MAX_IMPACT = 15;

/** A token of the index. */
export interface Term {
  token: string;
  stem: string;
  postings: string;
}

/** How a term occurs in one section. */
export interface Posting {
  /** 0 is the title and the text below it. */
  section: number;
  /** The term-frequency part of BM25, from 0 to 1. */
  impact: number;
  /** The number of letters in the heading or title if that has the term, or else 0. */
  headingLength: number;
  /** The fingerprints of the words that follow the term. */
  followers: string;
}

/** How a term occurs in one page's text, or in its labels: what the rest of the site calls the page. */
export interface PageEntry {
  page: number;
  /** How often the whole text has the term. */
  frequency: number;
  /** Whether the description, the keywords or the first paragraph has it. */
  inLead: boolean;
  sections: Posting[];
  /** Whether it is in the label of a category that holds the page. */
  inCategory: boolean;
  /** Whether it is in the page's sidebar label, or in the last part of its address. */
  inName: boolean;
  /** How many pages link to this one with it, up to three. */
  links: number;
}

export function hashOf(letters: string[]): number {
  return letters.reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 65521, 0);
}

export function fingerprintOf(token: string): string {
  return String.fromCharCode(FIRST_FINGERPRINT + (hashOf([...token].slice(0, 3)) % FINGERPRINTS));
}

/** A shard lists each term and then its postings. A term is a stem, and how to make the token of it. */
export function parseShard(shard: string[]): Term[] {
  const terms: Term[] = [];
  for (let i = 0; i < shard.length; i += 2) {
    const [stem = '', change] = shard[i]?.split(' ') ?? [];
    const token = change
      ? stem.slice(0, stem.length - (change.charCodeAt(0) - FIRST_FINGERPRINT)) + change.slice(1)
      : stem;
    terms.push({ token, stem, postings: shard[i + 1] ?? '' });
  }
  return terms;
}

export function parseEntries(text: string): PageEntry[] {
  let at = 0;
  function number() {
    for (let value = 0, scale = 1; ; scale *= MORE_DIGITS) {
      const digit = text.charCodeAt(at++) - FIRST_DIGIT;
      value += (digit % MORE_DIGITS) * scale;
      if (!(digit >= MORE_DIGITS)) return value;
    }
  }
  function posting(): Posting {
    const section = number();
    const code = number();
    const headingLength = code & 1 ? number() : 0;
    const start = at;
    while (text.charCodeAt(at) < FIRST_DIGIT) at++;
    return { section, impact: (code >> 1) / MAX_IMPACT, headingLength, followers: text.slice(start, at) };
  }
  const entries: PageEntry[] = [];
  for (let page = 0; at < text.length; ) {
    const step = number();
    if (step === 0) {
      entries.at(-1)?.sections.push(posting());
      continue;
    }
    page += step - 1;
    const header = number();
    const [own, labels] = header & 1 ? [0, header >> 1] : [header >> 1, 0];
    entries.push({
      page,
      frequency: own >> 1,
      inLead: (own & 1) > 0,
      sections: header & 1 ? [] : [posting()],
      inCategory: (labels & 1) > 0,
      inName: (labels & 2) > 0,
      links: labels >> 2,
    });
  }
  return entries;
}
