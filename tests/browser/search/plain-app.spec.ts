import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { repository, writeSite } from '../../support/sites.ts';
import { expect, expectAccessible, modalOf, test } from './fixtures.ts';

// The package alone: no manifest, layout, theme or router. The test answers for its provider.
const app = `
-- index.html --
<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>Plain</title>
<style>[data-theme=dark] { background: #111 }</style>
<div id="root"></div>
<script type="module" src="main.jsx"></script>
-- main.jsx --
import { Search } from '@octavo/search';
import { lazy, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

const SearchPage = lazy(async () => ({ default: (await import('@octavo/search/page')).SearchPage }));
const waiting = {};
window.answer = (query, ...titles) => waiting[query]({
  hits: titles.map((text) => ({ id: text, url: '/#' + text, group: 'Docs', title: [{ text }], parents: [] })),
  total: titles.length,
  more: false,
});
window.asked = (query) => query in waiting;
const provider = { search: ({ query }) => new Promise((resolve) => { waiting[query] = resolve; }) };
const texts = {
  'theme.SearchBar.label': 'Поиск',
  'theme.SearchBar.seeAll': '{count} ответ|{count} ответа|{count} ответов',
  'theme.SearchPage.emptyResultsTitle': 'Поиск по сайту',
};
const messages = location.hash === '#ru' ? { locale: 'ru', texts } : undefined;

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <Search provider={provider} resultsPath="/results" messages={messages} />
    {location.pathname === '/results' && <SearchPage provider={provider} messages={messages} />}
  </StrictMode>,
);
-- button.js --
export { Search, siteSearch } from '@octavo/search';
`;

let config: object;
let server: Awaited<ReturnType<typeof preview>>;

test.beforeAll(async () => {
  const root = writeSite(app);
  symlinkSync(join(repository, 'tests/node_modules'), join(root, 'node_modules'), 'junction');
  config = { root, configFile: false, logLevel: 'error' };
  await build(config);
  server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
});

test.afterAll(() => server.close());

test.beforeEach(({ page }) => page.goto(server.resolvedUrls.local[0]));

async function answer(page, query: string, ...titles: string[]) {
  await page.waitForFunction((query) => window.asked(query), query);
  await page.evaluate((words) => window.answer(...words), [query, ...titles]);
}

test('a slow old answer never replaces a newer one', async ({ page }) => {
  const { titles, search } = modalOf(page);
  await search('slow');
  await search('quickest');
  await answer(page, 'quickest', 'New', 'Newer');
  await expect(titles).toHaveText(['New', 'Newer']);
  await answer(page, 'slow', 'Old');
  await expectAccessible(page);
  await expect(titles).toHaveText(['New', 'Newer']);
});

test('Enter waits for the answer to what has been typed', async ({ page }) => {
  const { titles, search } = modalOf(page);
  await search('rope');
  await answer(page, 'rope', 'Rope');
  await expect(titles).toHaveText(['Rope']);
  await search('rope ladder');
  await page.keyboard.press('Enter');
  await answer(page, 'rope ladder', 'Ladder');
  await expect(page).toHaveURL(/#Ladder$/);
});

test('the results page works with no router', async ({ page }) => {
  const { dialog, search } = modalOf(page);
  await search('rope');
  await answer(page, 'rope', 'Rope', 'Cord');
  await dialog.getByRole('link', { name: 'See all 2 results' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('rope');
  await answer(page, 'rope', 'Rope', 'Cord');
  await expect(page.getByRole('listitem').getByRole('link')).toHaveText(['Rope', 'Cord']);
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('knot & splice');
  await answer(page, 'knot & splice');
  await expect(page).toHaveURL(/\/results\?q=knot\+%26\+splice$/);
});

test('labels come from the messages prop', async ({ page }) => {
  await page.goto(`${server.resolvedUrls.local[0]}results#ru`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Поиск по сайту');
  await page.getByRole('button', { name: 'Поиск', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'Поиск' });
  await dialog.getByRole('combobox').fill('шило');
  await answer(page, 'шило', 'А', 'Б');
  await expect(dialog.getByRole('link', { name: '2 ответа' })).toBeVisible();
});

test('stored rubbish is ignored', async ({ page }) => {
  const good = { url: '/a', title: 'Good', parents: [] };
  const recent = [null, 7, { ...good, url: 'javascript:alert(1)' }, { ...good, title: {} }, good];
  await page.evaluate((text) => localStorage.setItem('octavo-search', text), JSON.stringify({ recent, favorites: 1 }));
  const { titles, search } = modalOf(page);
  await search('');
  await expect(titles).toHaveText(['Good']);
});

test('only the button is in the main bundle', async () => {
  const { output } = await build({
    ...config,
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: join(config.root, 'button.js'),
        external: [/^react/],
        preserveEntrySignatures: 'allow-extension',
      },
    },
  });
  const entry = output.find((chunk) => chunk.isEntry);
  const eager = output.filter((chunk) => chunk === entry || entry.imports.includes(chunk.fileName));
  const modules = eager.flatMap((chunk) => chunk.moduleIds).filter((id) => id.includes('/packages/'));
  expect(
    modules
      .map((id) => id.replace(/.*\/dist\//, ''))
      .filter((id) => id !== 'index.js')
      .sort(),
  ).toEqual([
    'back-button.js',
    'button.css',
    'dialog.css',
    'dialog.js',
    'lazy.js',
    'messages.js',
    'messages.js',
    'providers.js',
    'search.js',
    'shared/tokens.css',
    'site.js',
  ]);
});
