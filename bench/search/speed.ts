import { engines, octavoWithoutModal } from './engines.ts';
import { type PageWithText, withText } from './pages.ts';
import { type Chooser, chooser } from './queries.ts';
import { type Rows, type Trial, visit } from './trial.ts';

const FIRST_QUERIES = 12;
const LATER_QUERIES = 60;

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

/** In turn: one word of a sentence, three, a heading and a title. Words are drawn as often as they occur. */
function queryFor({ title, headings, sentences }: PageWithText, number: number, { below }: Chooser) {
  const words = sentences[below(sentences.length)]?.trim().split(/\s+/) ?? [];
  const start = below(Math.max(1, words.length - 2));
  const kinds = [words[start], words.slice(start, start + 3).join(' '), headings[below(headings.length)]?.text];
  return kinds[number % 4] || title;
}

export async function measureSpeed(trial: Trial): Promise<Rows> {
  const choose = chooser(trial.seed);
  const chosen = await withText(trial.browser, choose.sample(trial.pages, FIRST_QUERIES + LATER_QUERIES));
  const queries = chosen.map((page, number) => queryFor(page, number, choose));

  /** Asks in a new tab. Returns what was downloaded in all, and the time of each query but the first. */
  async function session(engine: typeof octavoWithoutModal, asked: string[]) {
    const [home] = chosen;
    if (!home) throw new Error('The site has no pages.');
    const tab = await visit(trial, home);
    const before = trial.server.sent();
    const ask = await engine(tab, home);
    const times: number[] = [];
    let found = 0;
    for (const query of asked) {
      const { milliseconds, urls } = await ask(query);
      times.push(milliseconds);
      found += urls.length;
    }
    if (asked.length > 1 && found === 0) throw new Error('No query found anything.');
    await tab.close();
    return { kilobytes: (trial.server.sent() - before) / 1000, milliseconds: times.slice(1) };
  }

  async function firstQueries(engine: typeof octavoWithoutModal) {
    const kilobytes: number[] = [];
    for (const query of queries.slice(0, FIRST_QUERIES)) kilobytes.push((await session(engine, [query])).kilobytes);
    return kilobytes;
  }

  async function laterQueries(engine: typeof octavoWithoutModal) {
    const later = queries.slice(FIRST_QUERIES - 1);
    // This lets the server compress its files before they are timed.
    await session(engine, later);
    return (await session(engine, later)).milliseconds;
  }

  function row(ourValues: number[], theirValues: number[], share: number) {
    const [ours, theirs] = [quantile(ourValues, share), quantile(theirValues, share)];
    const ratio = Number((ours / theirs).toFixed(2));
    return { Octavo: Math.round(ours), Pagefind: Math.round(theirs), ratio, met: ours <= theirs };
  }

  const [ourBytes, theirBytes] = [await firstQueries(engines.Octavo), await firstQueries(engines.Pagefind)];
  const [answered, shown] = [await laterQueries(octavoWithoutModal), await laterQueries(engines.Octavo)];
  const theirs = await laterQueries(engines.Pagefind);
  return {
    'first query, median kB': row(ourBytes, theirBytes, 0.5),
    'first query, largest kB': row(ourBytes, theirBytes, 1),
    'later query, median ms': row(answered, theirs, 0.5),
    'later query, 90th percentile ms': row(answered, theirs, 0.9),
    'the same with our modal, median ms': row(shown, theirs, 0.5),
    'the same with our modal, 90th percentile ms': row(shown, theirs, 0.9),
  };
}
