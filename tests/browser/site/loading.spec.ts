import type { Page } from '@playwright/test';
import { expect, runExample, test } from './fixture.ts';

// A class name that ProseMirror's view and Remirror's style sheet both hold, and no prose of ours does.
const EDITOR_MARKER = 'ProseMirror-hideselection';

/** Returns a function that lists the kinds of editor file that the page has loaded so far. */
function watchEditorFiles(page: Page) {
  const kinds: Promise<string[]>[] = [];
  page.on('response', (response) => {
    const kind = /\.(js|css)$/.exec(response.url())?.[1];
    if (kind) kinds.push(response.text().then((text) => (text.includes(EDITOR_MARKER) ? [kind] : [])));
  });
  return async () => [...new Set((await Promise.all(kinds)).flat())].sort();
}

for (const path of ['/docs/faq', '/docs/extensions/', '/docs/api/extension-bold', '/blog', '/chat']) {
  test(`${path} has no example, and loads no editor code`, async ({ page }) => {
    const editorFiles = watchEditorFiles(page);
    await page.goto(path, { waitUntil: 'networkidle' });
    await expect(page.locator('html')).toHaveAttribute('data-has-hydrated', 'true');
    expect(await editorFiles()).toEqual([]);
    expect(await page.content()).not.toContain(EDITOR_MARKER);
  });
}

test('an example loads only when scrolled near, into the space reserved for it', async ({ page }) => {
  const editorFiles = watchEditorFiles(page);
  await page.goto('/docs/getting-started/custom-extension', { waitUntil: 'networkidle' });
  const reserved = await page.locator('[data-example]').boundingBox();
  expect(await editorFiles()).toEqual([]);

  const { frame } = await runExample(page, 'start/kbd');
  expect(await editorFiles()).toEqual(['css', 'js']);
  expect((await frame.boundingBox())?.height).toBe(reserved?.height);
});

test('the home page is whole without JavaScript', async ({ browser, siteUrl }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(siteUrl);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[data-example]')).toHaveText('The editor needs JavaScript.', { useInnerText: true });
  await page.close();
});

test('the home editor invites no typing until it runs', async ({ page }) => {
  let resolve: () => void;
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  await page.route(/\/stage[^/]*\.js$/, (route) => promise.then(() => route.continue()));
  await page.goto('/');
  await expect(page.locator('[data-example]')).toHaveText('Loading the editor…', { useInnerText: true });
  resolve();
  await runExample(page, 'home/editor');
});

test('an example follows the colour mode', async ({ page }) => {
  await page.goto('/docs/');
  const { editor } = await runExample(page, 'start/first-editor');
  const background = (element: Element) => getComputedStyle(element).backgroundColor;
  const light = await editor.evaluate(background);

  await page.getByRole('button', { name: /dark/i }).click();
  await expect(editor).not.toHaveCSS('background-color', light);
  await expect(editor).toHaveCSS('background-color', await page.locator('body').evaluate(background));
});

const FAILURES: Record<string, (page: Page) => Promise<unknown>> = {
  'cannot be loaded': (page) => page.route(/\/first-editor[^/]*\.js$/, (route) => route.abort()),
  'throws while rendering': (page) =>
    page.route(/\/first-editor[^/]*\.js$/, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'export default () => { throw new Error("Broken") }' }),
    ),
};

for (const [failure, arrange] of Object.entries(FAILURES)) {
  test(`an example that ${failure} leaves its page whole`, async ({ page, expectedLogs }) => {
    expectedLogs.push(/The example "start\/first-editor" failed/, /Failed to load resource.*first-editor/);
    await arrange(page);
    await page.goto('/docs/');

    await expect(page.locator('[data-example]').getByRole('alert')).toContainText('This example could not run.');
    await expect(page.getByRole('heading', { name: 'Five ideas' })).toBeVisible();
    await page.getByRole('main').getByRole('link', { name: 'Five-minute tutorial' }).first().click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Five-minute tutorial');
  });
}
