import type { Page as Tab } from '@playwright/test';
import type { SitePage } from './pages.ts';

/** Gives the addresses of the results, as a reader sees them, and the time until their snippets were ready. */
export type Ask = (query: string) => Promise<{ urls: string[]; milliseconds: number }>;

interface PagefindApi {
  search(query: string, options?: object): Promise<{ results: { data(): Promise<{ url: string }> }[] }>;
}

declare const pagefindApi: PagefindApi;
declare const octavoProvider: { search(request: object): Promise<{ hits: { url: string }[] }> };

/** Octavo is driven through its modal, so its times include rendering. */
async function octavo(tab: Tab): Promise<Ask> {
  await tab.keyboard.press('Control+k');
  await tab.getByRole('combobox', { name: 'Search' }).waitFor();
  return (query) =>
    tab.evaluate(async (query) => {
      const input = document.querySelector('dialog [role=combobox]');
      const screen = document.querySelector('dialog [aria-busy]');
      if (!input || !screen) throw new Error('The modal is not open.');
      const fill = async (text: string) => {
        Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set?.call(input, text);
        input.dispatchEvent(new InputEvent('input', { bubbles: true }));
        await Promise.resolve();
        const isDone = () => screen.ariaBusy === 'false' && !screen.querySelector('[data-pending]');
        if (isDone()) return;
        await new Promise((done) => {
          const observer = new MutationObserver(() => isDone() && done(observer.disconnect()));
          observer.observe(screen, { attributeFilter: ['aria-busy', 'data-pending'], childList: true, subtree: true });
        });
      };
      await fill('');
      const start = performance.now();
      await fill(query);
      const milliseconds = performance.now() - start;
      if (screen.querySelector('[role=alert]')) throw new Error(`The search for "${query}" failed.`);
      return {
        milliseconds,
        urls: [...screen.querySelectorAll<HTMLAnchorElement>('[role=option]')].map((row) => row.href),
      };
    }, query);
}

/** Octavo's provider alone, as Pagefind's API is. It loads eight results. Opening the modal tells where its code is. */
export async function octavoWithoutModal(tab: Tab, { tags }: SitePage): Promise<Ask> {
  const [code] = await Promise.all([tab.waitForRequest(/\/provider-[^/]+\.js$/), octavo(tab)]);
  await tab.keyboard.press('Escape');
  await tab.evaluate(
    `import('${code.url()}').then((local) => (window.octavoProvider = local.default('/')).prepare()).then(() => {})`,
  );
  return (query) =>
    tab.evaluate(
      async (request) => {
        const start = performance.now();
        const { hits } = await octavoProvider.search(request);
        return { milliseconds: performance.now() - start, urls: hits.map(({ url }) => new URL(url, origin).href) };
      },
      { query, tags },
    );
}

/** Pagefind is driven through its API, with no interface, and loads five results. */
async function pagefind(tab: Tab, { tags }: SitePage): Promise<Ask> {
  await tab.evaluate("import('/pagefind/pagefind.js').then((api) => (window.pagefindApi = api).init())");
  return (query) =>
    tab.evaluate(
      async ({ query, tags }) => {
        const start = performance.now();
        const { results } = await pagefindApi.search(query, tags && { filters: { tag: { any: tags } } });
        const shown = await Promise.all(results.slice(0, 5).map((result) => result.data()));
        return { milliseconds: performance.now() - start, urls: shown.map(({ url }) => new URL(url, origin).href) };
      },
      { query, tags },
    );
}

/** Each is opened in a tab that shows a page of the site. */
export const engines = { Octavo: octavo, Pagefind: pagefind };
