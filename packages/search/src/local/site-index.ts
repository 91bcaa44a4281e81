import { fetchData } from '@octavo/manifest';
import type { SearchScope } from '../provider.ts';
import { promiseCache } from './promise-cache.ts';
import { hashOf, parseShard, type Term } from './terms.ts';

const FORMAT_VERSION = 1;
const CACHED_FILES = 200;

/** search/index.json, which go/internal/emit/search/build.go describes. */
interface EntryFile {
  formatVersion: number;
  scopes: { language: string; tag: string; pages: number }[];
  pagesPerFile: number;
  starts: string[];
  terms: string[];
  pages: string[];
  spelling: string[];
}

export interface IndexedPage {
  path: string;
  title: string;
  group: string;
  /** The heading and then the anchor of each section after section 0. */
  headings: string[];
}

/** One deployment's index. Page numbers mean nothing in another's. */
export interface SiteIndex {
  /** The same for two indexes with the same files. */
  identity: string;
  /** Holds 1 for each page in scope, and 0 for the others. */
  pagesIn(scope: SearchScope): Uint8Array;
  /** The terms of the shard in which a stem belongs. */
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
      const file = `search/${kind}-${entry[kind][number]}.json`;
      return cached(file, () => fetchData<Json>(baseUrl, file, { cache: 'default' }).then(parse));
    };
  }
  const shard = filesOf('terms', parseShard);
  const spelling = filesOf('spelling', (tiers: string[]) => tiers.map((words) => words.split(' ')));
  const pages = filesOf('pages', (rows: [string, string, string, string[]][]) =>
    rows.map(([path, title, group, headings]) => ({ path, title, group, headings })),
  );
  const shardOf = (stem: string) => entry.starts.findLastIndex((start) => !isAfter(start, stem));

  return {
    identity: [entry.terms, entry.pages, entry.spelling].join(),
    pagesIn({ language, tags }) {
      const chosen = new Uint8Array(entry.scopes.reduce((sum, scope) => sum + scope.pages, 0));
      let first = 0;
      for (const scope of entry.scopes) {
        const inLanguage = !language || !scope.language || scope.language === language;
        if (inLanguage && (tags?.includes(scope.tag) ?? true)) chosen.fill(1, first, first + scope.pages);
        first += scope.pages;
      }
      return chosen;
    },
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
