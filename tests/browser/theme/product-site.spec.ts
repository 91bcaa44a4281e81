import type { Page } from '@playwright/test';
import { violations } from './axe.ts';
import { test as base, expect, fixture, paintedColor, visit } from './sites.ts';

const test = base.extend<object, { product: string }>({
  product: [async ({ serveSite }, use) => use(await serveSite(fixture('product'))), { scope: 'worker' }],
});

const clipboardOf = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

for (const width of [375, 1280]) {
  test(`axe finds nothing at ${width} px, and no page scrolls sideways`, async ({ page, product }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    for (const path of ['', 'docs/parts', 'docs/syntax']) {
      await visit(page, product + path);
      expect(await violations(page, path)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}

test('a landing page leads on, and only it loads the code of its hero', async ({ page, product }) => {
  const scripts: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await visit(page, `${product}docs/plain`);
  const ofPlainPage = scripts.splice(0).sort();
  await visit(page, `${product}docs/parts`);
  expect(scripts.splice(0).sort()).toEqual(ofPlainPage);

  await page.getByRole('banner').getByRole('link', { name: 'Tides' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Know the water');
  expect(scripts).not.toEqual([]);
  await expect(page.getByRole('img', { name: 'The quay' })).toHaveAttribute('src', /day/);
  await page.getByRole('link', { name: 'Start' }).click();
  await expect(page).toHaveURL(/docs\/parts$/);
  await page.goBack();
  await page.getByText('Depths by echo').click({ force: true });
  await expect(page).toHaveURL(/docs\/plain$/);
});

test('a link in a card beats that of the card, and a row shows its icon and badge', async ({ page, product }) => {
  await visit(page, `${product}docs/parts`);
  await expect(page.getByRole('link', { name: 'Parts Beta' }).locator('svg')).toBeVisible();
  await page.getByRole('link', { name: 'a legend' }).click();
  await expect(page).toHaveURL(/docs\/syntax$/);
});

test("the theme's components give the markup that the compiler does", async ({ page, product }) => {
  await visit(page, `${product}docs/twins`);
  const [compiled, rendered] = await page.locator('.oc-prose section').evaluateAll((sections) =>
    sections.map((section) =>
      [...section.querySelectorAll('*')].map((element) => [
        element.localName,
        element.children.length ? '' : element.textContent,
        [...element.attributes]
          .filter(({ name }) => name !== 'data-oc-html')
          .map(({ name, value }) => `${name}=${value}`)
          .sort(),
      ]),
    ),
  );
  expect(compiled.length).toBeGreaterThan(20);
  expect(rendered).toEqual(compiled);
});

test('search shows the text of features and cards', async ({ page, product }) => {
  await visit(page, `${product}search?q=plummet`);
  await expect(page.getByRole('main')).toContainText('Depths by echo and plummet.');
  await visit(page, `${product}search?q=legend`);
  await expect(page.getByRole('main')).toContainText('Charts Drawn to scale, with a legend.');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('all is there, on screen and on paper', async ({ page, product }) => {
    for (const media of ['screen', 'print'] as const) {
      await page.emulateMedia({ media });
      for (const [path, texts] of Object.entries({
        '': ['Know the water', 'Start', 'Set and drift.', 'plain page'],
        'docs/parts': ['Sound the channel.', 'Drawn to scale', 'Cast off', 'rough', 'north.pdf'],
        'docs/syntax': ['never', 'Springs', 'by ear'],
      })) {
        await page.goto(product + path);
        for (const text of texts) await expect(page.getByRole('article').getByText(text)).toBeVisible();
      }
      await expect(page.getByRole('button', { name: 'Copy page' })).toBeHidden();
      await expect(page.getByRole('link', { name: 'View as Markdown' })).toBeVisible({ visible: media === 'screen' });
    }
  });
});

test('a page is copied as Markdown, also with no clipboard API, and a failure is told', async ({
  page,
  context,
  product,
  expectedLogs,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, `${product}docs/parts`);
  const button = page.getByRole('button', { name: 'Copy page' });
  await button.click();
  await expect(page.getByText('Copied')).toBeVisible();
  const copied = await clipboardOf(page);
  expect(copied).toMatch(/^# Parts\n\n3\. Sound the channel\.\n4\. Weigh anchor\.\n/);
  expect(copied).toContain('**[Charts](/tides/docs/plain)**');
  expect(copied).not.toContain('<');
  const href = await page.getByRole('link', { name: 'View as Markdown' }).getAttribute('href');
  expect(await (await page.request.get(new URL(href, product).href)).text()).toBe(copied);
  await expect(page.getByRole('link', { name: 'Edit', exact: true })).toHaveAttribute(
    'href',
    'https://example.org/edit/docs/parts.md',
  );

  await page.getByRole('link', { name: 'Cast off' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Plain');
  await page.evaluate(() => Object.assign(navigator.clipboard, { write: undefined, writeText: undefined }));
  await button.click();
  await expect.poll(() => clipboardOf(page)).toBe('# Plain\n\nOnly text.\n');

  expectedLogs.push(/404/);
  await page.route('**/plain.md', (route) => route.fulfill({ status: 404, body: 'Gone' }));
  await button.click();
  await expect(page.getByText('Could not copy')).toBeVisible();
  expect(await clipboardOf(page)).toContain('Only text.');
});

test('the colour switch goes from the system to each mode and back', async ({ page, product }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, `${product}docs/plain`);
  for (const [from, theme, stored] of [
    ['system', 'light', 'light'],
    ['light', 'dark', 'dark'],
    ['dark', 'dark', null],
  ]) {
    await page.getByRole('button', { name: `currently ${from} mode` }).click();
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    expect(await page.evaluate(() => localStorage.getItem('theme'))).toBe(stored);
  }
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});

function contrast(...colors: number[][]) {
  const linear = (value: number) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const [a, b] = colors.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(a / b, b / a);
}

test('any accent gives readable links and buttons in both modes', async ({ page, product }) => {
  await visit(page, `${product}docs/plain`);
  const steps = [0, 64, 118, 190, 255];
  const accents = steps.flatMap((r) => steps.flatMap((g) => steps.map((b) => `rgb(${r} ${g} ${b})`)));
  const pairs = [
    ['--oc-accent-text', '--oc-bg'],
    ['--oc-accent-text', '--oc-bg-soft'],
    ['--oc-accent-text', '--oc-bg-raised'],
    ['--oc-on-accent', '--oc-accent'],
  ];
  await page.evaluate(`window.paintedColor = ${paintedColor}`);
  const seen = await page.evaluate(
    ([accents, pairs]) => {
      const root = document.documentElement;
      return ['light', 'dark'].flatMap((theme) =>
        accents.flatMap((accent) => {
          root.dataset.theme = theme;
          root.style.setProperty('--oc-accent', accent);
          return pairs.map((pair) => ({ theme, accent, pair, colors: pair.map((name) => paintedColor(root, name)) }));
        }),
      );
    },
    [accents, pairs] as const,
  );
  expect(seen.filter(({ colors }) => contrast(...colors) < 4.5)).toEqual([]);
});

test('headings have the font of the text', async ({ page, product }) => {
  await visit(page, `${product}docs/plain`);
  const font = await page.getByText('Only text.').evaluate((text) => getComputedStyle(text).fontFamily);
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-family', font);
});

for (const [colorScheme, image] of [
  ['light', 'Day'],
  ['dark', 'Night'],
] as const) {
  test(`syntax from elsewhere reads well in ${colorScheme} mode`, async ({ page, context, product }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.emulateMedia({ colorScheme });
    await visit(page, `${product}docs/syntax`);
    const main = page.getByRole('main');
    await expect(main.getByRole('heading', { level: 1 })).toHaveText('Tides 2.10');
    await expect(main.getByRole('note').first()).toHaveText(/^\s*Caution\s*The race is never slack in 2\.10\.\s*$/);
    await expect(main.getByRole('note').last()).toContainText('Springs');
    await expect(main.locator('.oc-prose').getByRole('link').first()).toHaveAccessibleName(image);

    const signOf = (selector: string) =>
      main.locator(selector).evaluate((line) => getComputedStyle(line, '::after').content);
    expect([await signOf('ins'), await signOf('del')]).toEqual(['"+"', '"−"']);
    await expect(main.locator('.oc-focused')).toHaveCSS('font-weight', '600');
    await expect(main.locator('pre mark')).toHaveText(['depth', 'depth', 'depth']);

    await main.getByRole('button', { name: 'Copy code to clipboard' }).first().click();
    await expect.poll(() => clipboardOf(page)).toBe("const depth = sound('echo', 2); // by ear\nlog(depth);");

    await page.emulateMedia({ media: 'print' });
    await expect(main.locator('.oc-prose').getByRole('img')).toHaveAccessibleName('Day');
  });
}
