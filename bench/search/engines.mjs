// Each engine is opened in a tab that shows a page of the site. It then answers a query with the addresses of its
// results, in the order in which a reader sees them, and the milliseconds until their snippets were ready.

/** Octavo is driven through its modal, so its times include rendering. */
async function octavo(tab) {
  await tab.keyboard.press('Control+k');
  await tab.getByRole('combobox', { name: 'Search' }).waitFor();
  return (query) =>
    tab.evaluate(async (query) => {
      const input = document.querySelector('dialog [role=combobox]');
      const screen = document.querySelector('dialog [aria-busy]');
      async function fill(text) {
        Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, text);
        input.dispatchEvent(new InputEvent('input', { bubbles: true }));
        await Promise.resolve();
        if (screen.ariaBusy === 'false') return;
        await new Promise((done) => {
          const observer = new MutationObserver(() => done(observer.disconnect()));
          observer.observe(screen, { attributeFilter: ['aria-busy'] });
        });
      }
      await fill('');
      const start = performance.now();
      await fill(query);
      const milliseconds = performance.now() - start;
      if (screen.querySelector('[role=alert]')) throw new Error(`The search for "${query}" failed.`);
      return { milliseconds, urls: [...screen.querySelectorAll('[role=option]')].map((row) => row.href) };
    }, query);
}

/** Pagefind is driven through its API, with no interface, and loads five results. */
async function pagefind(tab, { tags }) {
  await tab.evaluate(async () => {
    window.pagefind = await import('/pagefind/pagefind.js');
    await window.pagefind.init();
  });
  return (query) =>
    tab.evaluate(
      async ({ query, tags }) => {
        const start = performance.now();
        const { results } = await window.pagefind.search(query, tags && { filters: { tag: { any: tags } } });
        const shown = await Promise.all(results.slice(0, 5).map((result) => result.data()));
        return { milliseconds: performance.now() - start, urls: shown.map(({ url }) => new URL(url, origin).href) };
      },
      { query, tags },
    );
}

export const engines = { Octavo: octavo, Pagefind: pagefind };

/** Opens a page in a browser with an empty cache. Asking to save data keeps the site's prefetching out of the count. */
export async function visit(browser, server, page) {
  const tab = await browser.newPage();
  await tab.addInitScript(() => Object.defineProperty(navigator.connection, 'saveData', { value: true }));
  await tab.goto(server.origin + encodeURI(page.path), { waitUntil: 'networkidle' });
  await tab.locator('html[data-has-hydrated=true]').waitFor();
  return tab;
}
