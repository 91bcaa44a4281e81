import { engines, visit } from './engines.mjs';
import { withText } from './pages.mjs';
import { chooser } from './queries.mjs';

const FIRST_QUERIES = 12;
const LATER_QUERIES = 60;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** In turn: one word of a sentence, three, a heading and a title. Words are drawn as often as they occur. */
function queryFor({ title, headings, sentences }, number, { below }) {
  const words = sentences[below(sentences.length)]?.trim().split(/\s+/) ?? [];
  const start = below(Math.max(1, words.length - 2));
  return (
    [words[start], words.slice(start, start + 3).join(' '), headings[below(headings.length)]?.text][number % 4] || title
  );
}

export async function measureSpeed({ browser, server, pages, seed }) {
  const choose = chooser(seed);
  const chosen = await withText(browser, choose.sample(pages, FIRST_QUERIES + LATER_QUERIES));
  const queries = chosen.map((page, number) => queryFor(page, number, choose));
  const [home] = chosen;

  const measured = {};
  for (const [engine, open] of Object.entries(engines)) {
    const kilobytes = [];
    for (const query of queries.slice(0, FIRST_QUERIES)) {
      const tab = await visit(browser, server, home);
      const before = server.sent();
      await (await open(tab, home))(query);
      kilobytes.push((server.sent() - before) / 1000);
      await tab.close();
    }
    // The first round only lets the server compress its files. The second has a new browser cache again.
    let milliseconds;
    for (let round = 0; round < 2; round++) {
      const tab = await visit(browser, server, home);
      const ask = await open(tab, home);
      await ask(queries[0]);
      milliseconds = [];
      for (const query of queries.slice(FIRST_QUERIES)) milliseconds.push((await ask(query)).milliseconds);
      await tab.close();
    }
    measured[engine] = { kilobytes, milliseconds };
  }

  const row = (unit, share) => {
    const [ours, theirs] = [measured.Octavo, measured.Pagefind].map((engine) => quantile(engine[unit], share));
    return {
      Octavo: Math.round(ours),
      Pagefind: Math.round(theirs),
      ratio: +(ours / theirs).toFixed(2),
      met: ours <= theirs,
    };
  };
  return {
    'first query, median kB': row('kilobytes', 0.5),
    'first query, largest kB': row('kilobytes', 1),
    'later query, median ms': row('milliseconds', 0.5),
    'later query, 90th percentile ms': row('milliseconds', 0.9),
  };
}
