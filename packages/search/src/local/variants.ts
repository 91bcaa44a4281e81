// Other ways in which a site may have written a query's words: joined, split, or as a synonym.
import { type Lookup, QUALITY } from './lookup.ts';
import { isEstablished, isExact, type Match, type Part, type Query } from './query.ts';
import type { Phrase, SiteIndex } from './site-index.ts';
import { fingerprintOf, type PageEntry } from './terms.ts';

/** Guesses at other spellings may cost a query this many shards more than its own words do. */
const EXTRA_SHARDS = 4;
/** In a large index a query's own words cost much, so guesses may only bring it up to this many shards. */
const LARGE_INDEX = { shards: 400, perQuery: 2 };
const MAX_JOINED_WORDS = 3;
/** The fewest letters in the first and the second half of a split word: "set up". */
const MIN_HALVES = [3, 2] as const;

/** Tells whether a word may be looked up, and counts its shard if so. */
type Budget = (text: string) => boolean;

export function shardBudget({ words, others }: Query, { shardOf, shardCount, stemOf }: SiteIndex): Budget {
  const shards = new Set([...words, ...others].map(({ text }) => shardOf(stemOf(text))));
  const limit = shardCount > LARGE_INDEX.shards ? LARGE_INDEX.perQuery : shards.size + EXTRA_SHARDS;
  return (text) => {
    const shard = shardOf(stemOf(text));
    if (shards.size < limit) shards.add(shard);
    return shards.has(shard);
  };
}

function variant(first: number, last: number, matches: Match[], text: string): Part {
  return { kind: 'variant', text, accented: text, first, last, open: false, matches };
}

/** Where a match is followed by another. A very common word has no fingerprints, and any word may follow it. */
function followedBy(before: Match, after: Match): Match[] {
  const fingerprint = fingerprintOf(after.tokens[0] ?? '');
  const later = new Map(after.entries.filter(({ sections }) => sections.length).map((entry) => [entry.page, entry]));
  const entries = before.entries.flatMap((entry): PageEntry[] => {
    const other = later.get(entry.page);
    const sections = entry.sections.flatMap(({ section, impact, headingLength, followers }) => {
      const next = other?.sections.find((posting) => posting.section === section);
      if (!next || (followers && !followers.includes(fingerprint))) return [];
      return [{ ...next, impact: Math.min(impact, next.impact), headingLength: headingLength && next.headingLength }];
    });
    if (!other || !sections.length) return [];
    return [{ ...entry, frequency: sections.length, inLead: entry.inLead && other.inLead, sections }];
  });
  const quality = Math.min(before.quality, after.quality);
  return entries.length ? [{ tokens: [...before.tokens, ...after.tokens], quality, entries }] : [];
}

const inARow = (words: Match[][]) =>
  words.reduce((phrases, next) => phrases.flatMap((before) => next.flatMap((after) => followedBy(before, after))));

/** "read only" finds readonly. */
function joined({ words, others }: Query, lookup: Lookup, canAfford: Budget) {
  const parts: Promise<Part>[] = [];
  for (let count = 2; count <= MAX_JOINED_WORDS; count++) {
    for (let first = 0, last = count - 1; last < words.length; first++, last++) {
      const run = words.slice(first, last + 1);
      const text = run.map((word) => word.text).join('');
      const accented = run.map((word) => word.accented).join('');
      const isTyped = others.some((alias) => alias.first === first && alias.last === last);
      if (isTyped || !/^\p{L}[\p{L}\p{M}\p{N}]*$/u.test(text) || run[0]?.isStopWord || !canAfford(text)) continue;
      const part: Part = { ...variant(first, last, [], text), kind: 'joined' };
      parts.push(lookup.formsOf({ text, accented }, QUALITY.variant).then((matches) => ({ ...part, matches })));
    }
  }
  return parts;
}

/** "readonly" finds read only. The first half is looked for in the word's own shard, which is loaded already. */
async function split(word: Part, lookup: Lookup, canAfford: Budget): Promise<Part> {
  const { text, first } = word;
  const [stem = text] = lookup.stemsOf(word);
  const terms = word.isStopWord || isEstablished(word) ? [] : await lookup.index.termsNear(stem);
  const halves = terms.flatMap((term) => {
    const rest = text.slice(term.token.length);
    if (term.token.length < MIN_HALVES[0] || rest.length < MIN_HALVES[1]) return [];
    if (term.stem === stem || !text.startsWith(term.token)) return [];
    const start = lookup.matchOf(term, QUALITY.variant);
    const isFollowed = start[0]?.entries.some(({ sections }) =>
      sections.some(({ followers }) => followers.includes(fingerprintOf(rest))),
    );
    if (!isFollowed || (isExact(word) && !canAfford(rest))) return [];
    return [lookup.formsOf({ text: rest, accented: rest }).then((ends) => inARow([start, ends]))];
  });
  return variant(first, first, (await Promise.all(halves)).flat(), text);
}

/** British and American spellings: colour, customise, analyse, centre, licence, catalogue. */
const SPELLINGS = [
  ['our', 'or', '(?:s|ed|ing|ites?|al|ful)?'],
  ['is', 'iz', '(?:e[sdr]?|ing|ations?|able)'],
  ['ys', 'yz', '(?:e[sdr]?|ing)'],
  ['tre', 'ter', 's?'],
  ['ence', 'ense', 's?'],
  ['ogue', 'og', 's?'],
].flatMap(([british = '', american = '', ending]) => [
  { from: new RegExp(`(?<=^[a-z]{3,})${british}(?=${ending}$)`), to: american },
  { from: new RegExp(`(?<=^[a-z]{3,})${american}(?=${ending}$)`), to: british },
]);

function respelled({ text, first }: Part, lookup: Lookup) {
  return SPELLINGS.filter(({ from }) => from.test(text)).map(async ({ from, to }) => {
    const other = text.replace(from, to);
    return variant(first, first, await lookup.formsOf({ text: other, accented: other }, QUALITY.variant), text);
  });
}

function synonyms({ words }: Query, lookup: Lookup, sets: Phrase[][], quality: number, canAfford: Budget) {
  // A word that the site lacks also stands for its corrections.
  const stems = words.map((word) =>
    [
      word.text,
      ...(isExact(word) ? [] : word.matches.flatMap(({ quality, tokens }) => (quality === QUALITY.typo ? tokens : []))),
    ].map(lookup.index.stemOf),
  );
  return sets.flatMap((set) =>
    set.flatMap((phrase) => {
      const first = stems.findIndex((_, at) => phrase.every(({ stem }, offset) => stems[at + offset]?.includes(stem)));
      if (first < 0 || !phrase.length) return [];
      return set
        .filter((other) => other !== phrase && other.length && other.every(({ text }) => canAfford(text)))
        .map(async (other) => {
          const forms = await Promise.all(other.map((word) => lookup.formsOf(word, quality)));
          return variant(first, first + phrase.length - 1, inARow(forms), words[first]?.text ?? '');
        });
    }),
  );
}

const found = async (variants: Promise<Part>[]) =>
  (await Promise.all(variants)).filter(({ matches }) => matches.length);

/** The other spellings that some page has, for a query whose own words have been matched. */
export function spellingVariants(query: Query, lookup: Lookup, canAfford: Budget): Promise<Part[]> {
  return found([
    ...query.words.flatMap((word) => respelled(word, lookup)),
    ...joined(query, lookup, canAfford),
    ...query.words.map((word) => split(word, lookup, canAfford)),
  ]);
}

/** The synonyms that some page has. The site's own are always looked up. */
export function synonymVariants(query: Query, lookup: Lookup, canAfford: Budget): Promise<Part[]> {
  return found([
    ...synonyms(query, lookup, lookup.index.synonyms, QUALITY.synonym, () => true),
    ...synonyms(query, lookup, lookup.index.relatedWords, QUALITY.related, canAfford),
  ]);
}
