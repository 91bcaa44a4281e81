import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { buildSite, repository, startServer, writeSite } from '../../support/sites.ts';
import { blockScripts, FAILED_REQUEST, follow, LEFT_TO_BROWSER, withoutPrefetching } from '../layout/fixtures.ts';
import { test as base, expect, fixture, MOBILE, visit } from './sites.ts';

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Every message in Greek letters, so that a Latin word on a page has bypassed the catalogue. */
function madeUpMessages() {
  const english = readJson(repository, 'go/internal/locale/catalog/messages/en.json');
  const greek = (letter: string) => String.fromCharCode(0x3b1 + (Number.parseInt(letter, 36) % 25));
  const respell = (text: string) => text.replace(/\{\w+\}|[a-z]/gi, (part) => (part.length > 1 ? part : greek(part)));
  const messages = Object.keys(english).map((id) => [id, { message: respell(english[id].message) }]);
  return JSON.stringify({ ...JSON.parse(fixture('arabic')['i18n/ar/code.json']), ...Object.fromEntries(messages) });
}

const test = base.extend<object, { built: { out: string; url: string } }>({
  built: [
    // `serveSite` removes the scratch folders at the end.
    async ({ serveSite: _ }, use) => {
      const out = buildSite(writeSite({ ...fixture('arabic'), 'i18n/pseudo/code.json': madeUpMessages() }));
      const { url, stop } = await startServer('serve', out);
      await use({ out, url });
      stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ built }, use) => use(built.url),
});

/** The texts with a Latin word that a reader may see or hear, hidden ones too. Code, keys and addresses are no language. */
function englishOn(page: Page) {
  return page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.querySelectorAll('body *:not(script, style)')) {
      for (const { name, value } of element.attributes) {
        if (/^(alt|title|placeholder|label|aria-(label|(role)?description|valuetext))$/.test(name)) texts.push(value);
      }
      if (element.closest('code, kbd, a[lang=en]')) continue;
      for (const part of ['::before', '::after']) {
        texts.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? '');
      }
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    }
    return texts.filter((text) => /[a-z]{2}/i.test(text.replace(/\S*\/\S*|fold\S*|sheet|twice|times/g, '')));
  });
}

async function expectNoEnglish(page: Page, shown: Locator) {
  await expect(shown.first()).toBeVisible();
  expect.soft(await englishOn(page), page.url()).toEqual([]);
}

test.describe('a made-up locale leaves no English', () => {
  test('on any kind of page', async ({ page, built }) => {
    const dir = join(built.out, 'pseudo/_octavo/pages');
    const pages = readdirSync(dir, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.json'))
      .map((name) => readJson(dir, name));
    const { $defs } = readJson(repository, 'packages/manifest/schema.json');
    const kinds = $defs.Page.oneOf.map(({ $ref }) => $defs[$ref.split('/').pop()].properties.kind.const);
    expect(new Set(pages.map(({ kind }) => kind)), 'arabic.txtar needs a page of each kind').toEqual(new Set(kinds));

    for (const { path } of [...pages.filter(({ kind }) => kind !== 'redirect'), { path: '/pseudo/404.html' }]) {
      await visit(page, path);
      await expectNoEnglish(page, page.locator('main'));
    }
    // Without its script, a redirect stays to be read.
    const redirect = readFileSync(join(built.out, 'pseudo/old/index.html'), 'utf8');
    await page.setContent(redirect.replace(/<script.*?<\/script>|<meta http-equiv[^>]*>/gs, ''));
    await expectNoEnglish(page, page.getByRole('link'));
  });

  test('in the menu of a phone, or after a click', async ({ page }) => {
    await page.setViewportSize(MOBILE);
    await visit(page, '/pseudo/docs/intro');
    await page.locator('.oc-code-buttons button:last-of-type').click();
    await expectNoEnglish(page, page.locator('[data-copied]'));
    await page.locator('.oc-menu-button').click();
    await expectNoEnglish(page, page.getByRole('dialog'));
  });

  test('in search', async ({ page, expectedLogs }) => {
    expectedLogs.push(FAILED_REQUEST);
    const dialog = page.getByRole('dialog');
    const field = dialog.getByRole('combobox');
    await visit(page, '/pseudo/docs/intro');
    await page.route(/modal[^/]*\.js$/, (route) => route.abort());
    await page.keyboard.press('Control+k');
    await expectNoEnglish(page, page.getByRole('alert'));

    await page.unrouteAll();
    await visit(page, '/pseudo/about');
    await page.keyboard.press('Control+k');
    await expectNoEnglish(page, dialog.getByRole('link'));
    await page.route('**/search/terms*', (route) => route.abort());
    await field.fill('الورق');
    await expectNoEnglish(page, dialog.getByRole('alert'));
    await page.unrouteAll();
    await field.fill('ζζζζ');
    await expectNoEnglish(page, dialog.getByText('"ζζζζ"'));
    await field.fill('الغراء');
    await expectNoEnglish(page, dialog.locator('mark'));
    await field.press('Enter');
    await expect(dialog).toBeHidden();
    await page.keyboard.press('Control+k');
    await field.fill('');
    await expectNoEnglish(page, dialog.getByRole('gridcell').getByRole('button'));

    await visit(page, '/pseudo/search?q=الغراء');
    await expectNoEnglish(page, page.locator('main mark'));
  });

  test('in the error screens', async ({ page, expectedLogs }) => {
    expectedLogs.push(FAILED_REQUEST, LEFT_TO_BROWSER, /عطل/);
    await withoutPrefetching(page);
    await visit(page, '/pseudo/docs/paper/grian');
    await expectNoEnglish(page, page.locator('main a[href$=grain]'));

    await visit(page, '/pseudo/stock');
    await page.getByRole('button', { name: 'اكسر' }).click();
    await expectNoEnglish(page, page.getByText('سبب'));

    await page.route(/chart[^/]*\.js/, (route) => route.abort());
    await visit(page, '/pseudo/docs/paper/sizes');
    await expectNoEnglish(page, page.locator('.oc-error'));

    // The host answers with another page, so the reader stays with the failure.
    await page.route('**/nowhere', (route) =>
      route
        .fetch({ url: page.url().replace(/docs.*|nowhere/, 'about') })
        .then((response) => route.fulfill({ response })),
    );
    await page.route('**/nowhere.json', (route) => route.fulfill({ status: 500 }));
    await follow(page, '/pseudo/nowhere');
    await expectNoEnglish(page, page.locator('.oc-error', { hasText: '500' }));

    await blockScripts(page);
    await page.goto('/pseudo/about');
    await expectNoEnglish(page, page.getByRole('alert'));
  });
});

async function box(locator: Locator) {
  const { x, width } = (await locator.first().boundingBox()) ?? { x: Number.NaN, width: 0 };
  return { left: x, right: x + width };
}

/** Whether the last character of an element's text is drawn to the right of its first. */
function readsLeftToRight(locator: Locator) {
  return locator.first().evaluate((element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) if (walker.currentNode.textContent?.trim()) nodes.push(walker.currentNode as Text);
    const leftOf = (node: Text, offset: number) => {
      const range = new Range();
      range.setStart(node, offset);
      range.setEnd(node, offset + 1);
      return range.getBoundingClientRect().left;
    };
    const last = nodes[nodes.length - 1];
    return leftOf(nodes[0], 0) < leftOf(last, last.data.trimEnd().length - 1);
  });
}

test.describe('right to left', () => {
  test('mirrors the page and its arrow keys, but not code', async ({ page }) => {
    await visit(page, '/docs/intro');
    const article = await box(page.locator('article'));
    expect((await box(page.locator('.oc-sidebar'))).left).toBeGreaterThanOrEqual(article.right);
    expect((await box(page.locator('.oc-toc:visible'))).right).toBeLessThanOrEqual(article.left);
    expect(await readsLeftToRight(page.locator('thead'))).toBe(false);
    expect(await readsLeftToRight(page.locator('code', { hasText: '--twice' }))).toBe(true);
    expect(await readsLeftToRight(page.locator('.oc-line').last())).toBe(true);
    await expect(page.getByRole('tab').first()).toHaveAttribute('aria-selected', 'true');
    await page.getByRole('tab').first().press('ArrowLeft');
    await expect(page.getByRole('tab').nth(1)).toBeFocused();
  });

  test('fits a phone, whose menu opens from the right', async ({ page }) => {
    await page.setViewportSize(MOBILE);
    for (const path of ['/blog', '/search?q=الورق', '/docs/intro']) {
      await visit(page, path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(MOBILE.width);
    }
    await page.locator('.oc-menu-button').click();
    await expect.poll(async () => (await box(page.getByRole('dialog'))).right).toBe(MOBILE.width);
    expect((await box(page.getByRole('dialog'))).left).toBeGreaterThan(0);
  });

  test('keeps the order of untranslated text, and of dates above it', async ({ page, serveSite }) => {
    const url = await serveSite({
      'octavo.yaml':
        'i18n: {locales: [en, ar]}\nannouncementBar: {content: Enrol now!}\nfooter: {copyright: Set in type.}',
      'docs/tools/_category_.yml':
        'label: Tools?\nlink: {type: generated-index, slug: /tools, description: All of them.}',
      'docs/tools/awl.md': '# Why an awl?\n\nIt makes holes.\n',
      'docs/tools/bone.md': '# Bone\n',
      'i18n/ar/docusaurus-plugin-content-docs/current/tools/bone.md': '# عظم\n\nTeflon بديل للعظم.\n',
      'blog/2024-03-01-thaw.md': '# Thaw\n',
    });
    await visit(page, `${url}ar/docs/tools`);
    for (const text of ['Enrol now!', 'Set in type.', 'Tools?', 'All of them.', 'Why an awl?', 'It makes holes.']) {
      const shown = await page.getByText(text).filter({ visible: true }).all();
      expect(shown, text).not.toEqual([]);
      for (const element of shown) expect.soft(await readsLeftToRight(element), text).toBe(true);
    }
    expect(await readsLeftToRight(page.getByText('Teflon'))).toBe(false);
    await visit(page, `${url}ar/search?q=holes`);
    expect(await readsLeftToRight(page.getByText('It makes holes.'))).toBe(true);
    await visit(page, `${url}ar/blog/2024/03/01/thaw`);
    await expect(page.locator('article time')).toHaveCSS('direction', 'rtl');
  });
});

test('an untranslated page says so in the language of the reader, and names its original', async ({ page }) => {
  const [article, canonical] = [page.locator('article'), page.locator('link[rel=canonical]')];
  const notice = page.getByRole('note').filter({ hasText: 'This page has not been translated yet' });
  await visit(page, '/en/docs/intro');
  await expect(notice).toHaveAttribute('lang', 'en');
  await expect(notice).toHaveCSS('direction', 'ltr');
  await expect(article).toHaveAttribute('lang', 'ar');
  await expect(article).toHaveCSS('direction', 'rtl');
  await expect(canonical).toHaveAttribute('href', 'https://bindery.example/docs/intro');

  await follow(page, '/en/docs/paper/grain');
  await expect(article).toContainText('Paper folds');
  await expect(notice).toHaveCount(0);
  await expect(article).not.toHaveAttribute('lang');
  await expect(canonical).toHaveAttribute('href', 'https://bindery.example/en/docs/paper/grain');
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'in the browser' : 'as prerendered', () => {
    test.use({ javaScriptEnabled });

    test("code.json translates the site's own code and the theme, in the default locale too", async ({ page }) => {
      const open = (path: string) => (javaScriptEnabled ? visit(page, path) : page.goto(path));
      const texts = page.locator('main h1, main p, main b, #motto');
      await open('/stock');
      await expect(texts).toHaveText(['المخزون', 'لدينا ورقتان', 'ورقتان', 'تجليد يدوم']);
      await open('/en/stock');
      await expect(texts).toHaveText(['In stock', 'We have 2 sheets', '2 sheets', 'Bound to last']);
      await open('/docs/intro');
      await expect(page.locator('.oc-article-footer a[href*="source.example"]')).toHaveText('حرّر <b>هذه</b> & "تلك"');
    });
  });
}

test('a reader loads one language, once', async ({ page }) => {
  const bodies: Promise<string>[] = [];
  page.on('requestfinished', (request) => {
    if (request.resourceType() !== 'document')
      bodies.push(request.response().then((response) => response?.text() ?? ''));
  });
  await visit(page, '/docs/intro');
  await follow(page, '/blog');
  await expect(page).toHaveURL('/blog');
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('الورق');
  await expect(page.locator('mark').first()).toBeVisible();

  // A body that is asked for later would be read from a closed page.
  page.removeAllListeners('requestfinished');
  const loaded = await Promise.all(bodies);
  const dir = join(repository, 'go/internal/locale/catalog/messages');
  const languages = readdirSync(dir).flatMap((file) => {
    const message = readJson(dir, file)['theme.NotFound.p1'];
    return file === 'en.json' ? [] : loaded.filter((body) => body.includes(message)).map(() => file);
  });
  expect(languages).toEqual(['ar.json']);
  expect(loaded.filter((body) => /In stock|Paper folds/.test(body))).toEqual([]);
});
