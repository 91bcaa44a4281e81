import type { Page as Tab } from '@playwright/test';
import { type Ask, engines } from './engines.ts';
import { withText } from './pages.ts';
import { deriveQueries, type Kind, type Sought } from './queries.ts';
import { type Rows, type Trial, visit } from './trial.ts';

/** A query succeeds if its page is among the `top` results. `target` is the percentage that must. */
const KINDS: Record<Kind, { label: string; top: number; target: number }> = {
  title: { label: 'title, first', top: 1, target: 95 },
  heading: { label: 'heading, top three', top: 3, target: 90 },
  typo: { label: 'title with a typo, top three', top: 3, target: 85 },
  phrase: { label: 'three words in a row, top three', top: 3, target: 90 },
  words: { label: 'three words of a sentence, top three', top: 3, target: 90 },
  identifier: { label: 'identifier in code, top three', top: 3, target: 90 },
};

const trimmed = (path: string) => path.replace(/\/$/, '');

/** Pagefind ranks pages, so only Octavo has to lead to the very heading. */
function leadsTo(address: string, { page, anchor }: Sought, engine: string) {
  const { pathname, hash } = new URL(address);
  const atHeading = !anchor || engine !== 'Octavo' || decodeURIComponent(hash) === `#${anchor}`;
  return trimmed(decodeURIComponent(pathname)) === trimmed(page.path) && atHeading;
}

export async function measureQuality(trial: Trial): Promise<Rows> {
  const queries = deriveQueries(await withText(trial.browser, trial.pages), trial.seed, trial.queries);
  // Each engine has a tab for each docs version.
  const tabs = new Map<string, { tab: Tab; ask: Ask }>();

  async function resultsOf(engine: keyof typeof engines, { page, query }: Sought) {
    const key = `${engine} ${page.tags}`;
    let opened = tabs.get(key);
    if (!opened) {
      const tab = await visit(trial, page);
      opened = { tab, ask: await engines[engine](tab, page) };
      tabs.set(key, opened);
    }
    return (await opened.ask(query)).urls;
  }

  async function percentFound(engine: keyof typeof engines, kind: Kind) {
    let found = 0;
    for (const sought of queries[kind]) {
      const shown = (await resultsOf(engine, sought)).slice(0, KINDS[kind].top);
      if (shown.some((address) => leadsTo(address, sought, engine))) found++;
      else if (trial.listMisses && engine === 'Octavo') {
        const others = shown.join(' ').replaceAll(trial.server.origin, '');
        console.log(`${kind} "${sought.query}": ${sought.page.path}, not ${others}`);
      }
    }
    return Math.round((1000 * found) / queries[kind].length) / 10;
  }

  const rows: Rows = {};
  for (const kind of Object.keys(KINDS) as Kind[]) {
    const { label, target } = KINDS[kind];
    const count = queries[kind].length;
    const [Octavo, Pagefind] = [await percentFound('Octavo', kind), await percentFound('Pagefind', kind)];
    rows[label] = {
      queries: count,
      Octavo,
      Pagefind,
      target,
      met: count ? Octavo >= Math.max(target, Pagefind) : null,
    };
  }
  for (const { tab } of tabs.values()) await tab.close();
  return rows;
}
