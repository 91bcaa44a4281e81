import { fetchData } from '@octavo/manifest';
import type { SearchScope } from '../provider.ts';
import { promiseCache } from './promise-cache.ts';
import { loadStemmer, type Stemmer } from './stemmers.ts';
import { hashOf, parseShard, type Term } from './terms.ts';
import { type Token, tokenize } from './tokens.ts';

const FORMAT_VERSION = 2;
const CACHED_FILES = 200;
/** A page's weight and length are stored as logarithms, with this many steps to a doubling. */
const STEPS = { weight: 8, length: 2 };

interface Suggestion {
  page: number;
  path: string;
  title: string;
}

/** search/index.json, which go/internal/emit/search/build.go describes. */
interface EntryFile {
  formatVersion: number;
  language: string;
  stemmer: string;
  letters: string;
  stopWords: string;
  lightWords: string;
  relatedWords: string[][];
  synonyms: string[][];
  groups: { tag: string; label: string; pages: number }[];
  weights: number[];
  lengths: number[];
  suggestions: Suggestion[];
  pagesPerFile: number;
  starts: string[];
  terms: string[];
  pages: string[];
  spelling: string[];
}

/** What is known of every page before any query. */
export interface PageFacts {
  tag: string;
  group: string;
  /** Multiplies the page's score. */
  weight: number;
  /** In words. */
  length: number;
}

/** The pages that are searched, by number. The others are holes. */
export type PagesInScope = (PageFacts | undefined)[];

export type Phrase = (Token & { stem: string })[];

export interface IndexedPage {
  path: string;
  title: string;
  /** The heading and then the anchor of each section after section 0. */
  headings: string[];
}

/** One deployment's index. Page numbers mean nothing in another's. */
export interface SiteIndex {
  /** The same for two indexes with the same files. */
  identity: string;
  stemOf: Stemmer;
  stopWords: ReadonlySet<string>;
  lightWords: ReadonlySet<string>;
  /** The site's own synonyms, and those of its language. */
  synonyms: Phrase[][];
  relatedWords: Phrase[][];
  /** The pages to start at, the best first. */
  suggestions: Suggestion[];
  shardCount: number;
  pagesIn(scope: SearchScope): PagesInScope;
  /** The number of the shard in which a stem belongs. */
  shardOf(stem: string): number;
  /** The terms of that shard. */
  termsNear(stem: string): Promise<Term[]>;
  /** The terms of the first few shards that may hold stems with a prefix. */
  termsFrom(prefix: string, shards: number): Promise<Term[]>;
  /** Words that start or end with two letters, among others: those of headings, and the rest. */
  spellings(letters: string[]): Promise<string[][]>;
  page(number: number): Promise<IndexedPage>;
}

/** Go orders strings by code point, and JavaScript by UTF-16 unit. */
function isAfter(a: string, b: string) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) > (b.codePointAt(at) ?? -1);
}

export async function openIndex(baseUrl: string): Promise<SiteIndex> {
  const entry = await fetchData<EntryFile>(baseUrl, 'search/index.json');
  if (entry.formatVersion !== FORMAT_VERSION) {
    throw new Error(
      `The search index has format version ${entry.formatVersion}, and this page reads ${FORMAT_VERSION}.`,
    );
  }

  function filesOf<Json, Parsed>(kind: 'terms' | 'pages' | 'spelling', parse: (json: Json) => Parsed) {
    const cached = promiseCache<Parsed>(CACHED_FILES);
    return (number: number) => {
      // A shard's number changes when an earlier one is split, so its name has a hash of its first term.
      const slot = kind === 'terms' ? hashOf([...(entry.starts[number] ?? '')]) : number;
      const file = `search/${kind}-${slot.toString(16).padStart(4, '0')}${entry[kind][number]}.json`;
      return cached(file, () => fetchData<Json>(baseUrl, file, { cache: 'default' }).then(parse));
    };
  }
  const shard = filesOf('terms', parseShard);
  const spelling = filesOf('spelling', (tiers: string[]) => tiers.map((words) => words.split(' ')));
  const pages = filesOf('pages', (rows: [string, string, string[]][]) =>
    rows.map(([path, title, headings]) => ({ path, title, headings })),
  );
  const shardOf = (stem: string) => entry.starts.findLastIndex((start) => !isAfter(start, stem));
  const facts = entry.groups
    .flatMap((group) => Array.from({ length: group.pages }, () => group))
    .map(({ tag, label }, page) => ({
      tag,
      group: label,
      weight: 2 ** ((entry.weights[page] ?? 0) / STEPS.weight),
      length: 2 ** ((entry.lengths[page] ?? 0) / STEPS.length),
    }));
  const stemOf = await loadStemmer(entry.stemmer, entry.letters);
  function phraseOf(text: string): Phrase {
    const { words, operators } = tokenize(text);
    return (words.length ? words : operators).map((word) => ({ ...word, stem: stemOf(word.text) }));
  }

  return {
    identity: [entry.terms, entry.pages, entry.spelling].join(),
    stemOf,
    stopWords: new Set(entry.stopWords.split(' ')),
    lightWords: new Set(entry.lightWords.split(' ')),
    synonyms: entry.synonyms.map((set) => set.map(phraseOf)),
    relatedWords: entry.relatedWords.map((set) => set.map(phraseOf)),
    suggestions: entry.suggestions,
    pagesIn({ language = entry.language, tags }) {
      return language === entry.language
        ? facts.map((page) => (tags?.includes(page.tag) === false ? undefined : page))
        : [];
    },
    shardOf,
    shardCount: entry.terms.length,
    termsNear: (stem) => shard(shardOf(stem)),
    async termsFrom(prefix, shards) {
      const first = shardOf(prefix);
      const loading = [shard(first)];
      while (loading.length < shards && entry.starts[first + loading.length]?.startsWith(prefix)) {
        loading.push(shard(first + loading.length));
      }
      return (await Promise.all(loading)).flat();
    },
    spellings: (letters) => spelling(hashOf(letters) % entry.spelling.length),
    async page(number) {
      const page = (await pages(Math.floor(number / entry.pagesPerFile)))[number % entry.pagesPerFile];
      if (!page) throw new Error(`The search index has no page ${number}.`);
      return page;
    },
  };
}
