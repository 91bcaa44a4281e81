// Derives queries from a site's text. Nothing here knows how either engine splits or ranks.
import type { PageWithText, SitePage } from './pages.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const IDENTIFIER = /[A-Za-z][A-Za-z\d]*(?:[-_][A-Za-z\d]+)+|[A-Za-z][a-z\d]+(?:[A-Z][a-z\d]+)+/g;

export type Kind = 'title' | 'heading' | 'typo' | 'phrase' | 'words' | 'identifier';

export interface Sought {
  query: string;
  page: SitePage;
  anchor?: string;
}

/** A seeded source of choices. */
export interface Chooser {
  below(count: number): number;
  sample<T>(list: Iterable<T>, count: number): T[];
}

export function chooser(seed: number): Chooser {
  let state = seed;
  const below = (count: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return {
    below,
    sample(list, count) {
      const rest = [...list];
      return rest.slice(0, count).flatMap(() => rest.splice(below(rest.length), 1));
    },
  };
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
/** Two texts that differ only in case and punctuation are the same query. */
const normal = (text: string) => wordsOf(text).join(' ');

/** Drops, adds, changes or swaps letters at any place in a word of four or more. */
function mistype(title: string, { below, sample }: Chooser) {
  const [word] = sample([...title.matchAll(/[A-Za-z]{4,}/g)], 1);
  if (!word) return;
  const at = word.index + below(word[0].length);
  const pair = Math.min(at, word.index + word[0].length - 2);
  const letter = LETTERS[below(LETTERS.length)];
  const typed = [
    title.slice(0, at) + title.slice(at + 1),
    title.slice(0, at) + letter + title.slice(at),
    title.slice(0, at) + letter + title.slice(at + 1),
    title.slice(0, pair) + title[pair + 1] + title[pair] + title.slice(pair + 2),
  ][below(4)] as string;
  return normal(typed) === normal(title) ? undefined : typed;
}

export function deriveQueries(site: PageWithText[], seed: number, most: number): Record<Kind, Sought[]> {
  const choose = chooser(seed);
  const { below, sample } = choose;
  const pages = site.map((page) => {
    const prose = [page.title, ...page.headings.map(({ text }) => text), ...page.sentences].join('\n').toLowerCase();
    const text = `${prose}\n${page.code.join('\n').toLowerCase()}`;
    return { ...page, prose, text, run: ` ${normal(text)} `, words: new Set(wordsOf(text)) };
  });
  type Read = (typeof pages)[number];
  const inScope = (page: Read) => pages.filter((other) => !page.tags || page.tags.includes(other.tag));
  const onlyOn = (page: Read, has: (other: Read) => boolean) =>
    inScope(page).every((other) => other === page || !has(other));
  const draw = (make: (page: Read) => Sought[]) => sample(pages.flatMap(make), most);

  const titled = (page: Read) =>
    normal(page.title) && onlyOn(page, (other) => normal(other.title) === normal(page.title));
  const uses = new Map<string, number>();
  for (const { title, headings } of pages) {
    for (const text of [title, ...headings.filter(({ id }) => id).map(({ text }) => text)].map(normal)) {
      uses.set(text, (uses.get(text) ?? 0) + 1);
    }
  }
  const sentencesOf = (page: Read) =>
    sample(
      page.sentences.map(wordsOf).filter((words) => words.length >= 6),
      8,
    );

  return {
    title: draw((page) => (titled(page) ? [{ query: page.title, page }] : [])),
    heading: draw((page) =>
      page.headings
        .filter(({ id, text }) => id && normal(text) && uses.get(normal(text)) === 1)
        .map(({ id, text }) => ({ query: text, page, anchor: id })),
    ),
    typo: draw((page) => {
      const queries = titled(page) ? [mistype(page.title, choose), mistype(page.title, choose)] : [];
      return queries.flatMap((query) => (query ? [{ query, page }] : []));
    }),
    phrase: draw((page) =>
      sentencesOf(page).flatMap((words) => {
        const start = below(words.length - 2);
        const query = words.slice(start, start + 3).join(' ');
        return onlyOn(page, (other) => other.run.includes(` ${query} `)) ? [{ query, page }] : [];
      }),
    ),
    words: draw((page) =>
      sentencesOf(page).flatMap((words) => {
        const three = sample(new Set(words), 3);
        const alone = three.length === 3 && onlyOn(page, (other) => three.every((word) => other.words.has(word)));
        return alone ? [{ query: three.join(' '), page }] : [];
      }),
    ),
    identifier: draw((page) =>
      sample(new Set(page.code.join('\n').match(IDENTIFIER)), 20)
        .filter((name) => name.length <= 64 && !page.prose.includes(name.toLowerCase()))
        .filter((name) => onlyOn(page, (other) => other.text.includes(name.toLowerCase())))
        .map((query) => ({ query, page })),
    ),
  };
}
