import { engines, visit } from './engines.mjs';
import { withText } from './pages.mjs';
import { deriveQueries } from './queries.mjs';

/** A query succeeds if its page is among the `top` results. `target` is the percentage that must. */
const KINDS = {
  title: { label: 'title, first', top: 1, target: 95 },
  heading: { label: 'heading, top three', top: 3, target: 90 },
  typo: { label: 'title with a typo, top three', top: 3, target: 85 },
  phrase: { label: 'three words in a row, top three', top: 3, target: 90 },
  words: { label: 'three words of a sentence, top three', top: 3, target: 90 },
  identifier: { label: 'identifier in code, top three', top: 3, target: 90 },
};

const trimmed = (path) => path.replace(/\/$/, '');

/** Pagefind ranks pages, so only Octavo has to lead to the very heading. */
function leadsTo(address, { page, anchor }, engine) {
  const { pathname, hash } = new URL(address);
  const atHeading = !anchor || engine !== 'Octavo' || decodeURIComponent(hash) === `#${anchor}`;
  return trimmed(decodeURIComponent(pathname)) === trimmed(page.path) && atHeading;
}

export async function measureQuality({ browser, server, pages, seed, listMisses }) {
  const queries = deriveQueries(await withText(browser, pages), seed);
  const rows = {};
  for (const [engine, open] of Object.entries(engines)) {
    // One tab for each docs version.
    const tabs = new Map();
    for (const [kind, { label, top }] of Object.entries(KINDS)) {
      let found = 0;
      for (const sought of queries[kind]) {
        const { page, query } = sought;
        const scope = String(page.tags);
        if (!tabs.has(scope)) {
          const tab = await visit(browser, server, page);
          tabs.set(scope, { tab, ask: await open(tab, page) });
        }
        const shown = (await tabs.get(scope).ask(query)).urls.slice(0, top);
        if (shown.some((address) => leadsTo(address, sought, engine))) found++;
        else if (listMisses && engine === 'Octavo') {
          console.log(`${kind} "${query}": ${page.path}, not ${shown.join(' ').replaceAll(server.origin, '')}`);
        }
      }
      const count = queries[kind].length;
      rows[label] = {
        queries: count,
        ...rows[label],
        [engine]: count ? Math.round((1000 * found) / count) / 10 : null,
      };
    }
    for (const { tab } of tabs.values()) await tab.close();
  }
  for (const { label, target } of Object.values(KINDS)) {
    const row = rows[label];
    Object.assign(row, { target, met: row.queries ? row.Octavo >= Math.max(target, row.Pagefind) : null });
  }
  return rows;
}
