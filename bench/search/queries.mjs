// Derives queries from a site's text. Nothing here knows how either engine splits or ranks.

const MAX_PER_KIND = 200;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const IDENTIFIER = /[A-Za-z][A-Za-z\d]*(?:[-_][A-Za-z\d]+)+|[A-Za-z][a-z\d]+(?:[A-Z][a-z\d]+)+/g;

/** A seeded source of choices. */
export function chooser(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const sample = (list, count) => {
    const rest = [...list];
    return Array.from({ length: Math.min(count, rest.length) }, () => rest.splice(below(rest.length), 1)[0]);
  };
  return { below, sample };
}

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
/** Two texts that differ only in case and punctuation are the same query. */
const normal = (text) => wordsOf(text).join(' ');

/** Drops, adds, changes or swaps letters at any place in a word of four or more. */
function mistype(title, { below, sample }) {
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
  ][below(4)];
  return normal(typed) === normal(title) ? undefined : typed;
}

/** Returns, for each kind of query, a list of `{ query, page, anchor }`. */
export function deriveQueries(site, seed) {
  const choose = chooser(seed);
  const { below, sample } = choose;
  const pages = site.map((page) => {
    const prose = [page.title, ...page.headings.map(({ text }) => text), ...page.sentences].join('\n').toLowerCase();
    const text = `${prose}\n${page.code.join('\n').toLowerCase()}`;
    return { ...page, prose, text, run: ` ${normal(text)} `, words: new Set(wordsOf(text)) };
  });
  const inScope = (page) => pages.filter((other) => !page.tags || page.tags.includes(other.tag));
  const onlyOn = (page, has) => inScope(page).every((other) => other === page || !has(other));
  const draw = (make) => sample(pages.flatMap(make), MAX_PER_KIND);

  const titled = (page) => normal(page.title) && onlyOn(page, (other) => normal(other.title) === normal(page.title));
  const uses = new Map();
  for (const { title, headings } of pages) {
    for (const text of [title, ...headings.filter(({ id }) => id).map(({ text }) => text)].map(normal)) {
      uses.set(text, (uses.get(text) ?? 0) + 1);
    }
  }
  const sentencesOf = (page) =>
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
