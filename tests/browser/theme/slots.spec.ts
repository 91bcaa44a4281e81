import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, fixture, KINDS, MOBILE, test, visit } from './sites.ts';

const handbook = fixture('handbook');
const site = {
  ...handbook,
  ...fixture('slots'),
  'octavo.yaml': `${handbook['octavo.yaml'].replace('{type: search,', '{type: custom-stock, sheets: 500,')}
app: src/app.tsx
search: false
markdown: {overrides: [CodeBlock, Admonition, Details]}
`,
};

async function visitWithFault(page: Page, url: string, fault: string) {
  await page.addInitScript((name) => sessionStorage.setItem('fault', name), fault);
  await page.goto(url);
  await expect(page.getByRole('heading', { name: 'This page crashed.' })).toBeVisible();
}

test('every slot can be wrapped', async ({ page, serveSite, expectedLogs }) => {
  const url = await serveSite(site);
  const seen = new Set<string>();
  const look = async () => {
    for (const name of await page.locator('[data-slot]').evaluateAll((all) => all.map((mark) => mark.dataset.slot)))
      seen.add(name);
  };
  for (const path of Object.values(KINDS)) {
    await visit(page, url + path);
    await look();
  }

  await visit(page, url);
  await expect(page.getByRole('status', { name: 'Loading' })).toBeVisible();
  await look();
  await page.evaluate(() => window.failLate(new Error('The courier is late.')));
  await expect(page.getByRole('alert').filter({ hasText: 'The courier is late.' })).toHaveCSS(
    'border-color',
    'rgb(180, 32, 47)',
  );
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
  await page.route('**/_octavo/pages/**', () => {});
  await page.evaluate(() =>
    document.body.appendChild(Object.assign(document.createElement('a'), { href: '/docs/covers/cloth' })).click(),
  );
  await expect(page.getByRole('progressbar')).toBeInViewport();
  await look();

  expectedLogs.push(/stock list is torn|navbar item failed/);
  await visitWithFault(page, url, 'throw');
  await look();
  expect([...seen].sort()).toEqual([...(await page.evaluate(() => window.slotNames)), 'CodeBlock'].sort());
});

test('overridden code blocks, admonitions and details look and work as the plain ones do', async ({
  page,
  serveSite,
}) => {
  await visit(page, `${await serveSite(site)}docs/specimen`);
  const block = page.locator('.oc-code[data-language=ts][data-numbered]');
  await expect(block.locator('figcaption')).toHaveText('src/fold.ts');
  await expect(block.locator('.oc-marked')).toContainText('Marked.');
  await expect(block.getByRole('button', { name: 'Copy code to clipboard' })).toHaveCount(1);
  await expect(page.locator('.oc-admonition-title')).toHaveText(['Note', 'Sharpen first', 'Info', 'Warning', 'Danger']);
  await page.getByText('Why eight leaves?').click();
  await expect(page.getByText('Three folds give eight.')).toBeVisible();
});

test('a custom navbar item gets its configuration, in the bar and in the menu', async ({ page, serveSite }) => {
  await visit(page, `${await serveSite(site)}about`);
  await expect(page.getByText('500 sheets in the bar')).toBeVisible();
  await page.setViewportSize(MOBILE);
  await expect(page.getByText('500 sheets in the bar')).toBeHidden();
  await page.getByRole('button', { name: 'Toggle navigation bar' }).click();
  await expect(page.getByText('500 sheets in the menu')).toBeVisible();
});

test('a navbar item that throws is named, with the cause, and Try again recovers', async ({
  page,
  serveSite,
  expectedLogs,
}) => {
  expectedLogs.push(/stock list is torn|navbar item failed/);
  await visitWithFault(page, `${await serveSite(site)}about`, 'throw');
  await expect(page.locator('pre')).toHaveText(
    /A navbar item failed to render.*"type": "custom-stock".*Cause:\s+The stock list is torn\./s,
  );
  await page.evaluate(() => sessionStorage.clear());
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('500 sheets in the bar')).toBeVisible();
});

test('axe finds nothing on the crash page, in either mode', async ({ page, serveSite, expectedLogs }) => {
  expectedLogs.push(/stock list is torn|navbar item failed/);
  const url = await serveSite(site);
  for (const [mode, width] of [
    ['light', 375],
    ['dark', 1280],
  ] as const) {
    await page.setViewportSize({ width, height: 720 });
    await visitWithFault(page, `${url}about?docusaurus-theme=${mode}`, 'throw');
    await expect(page.locator('html')).toHaveAttribute('data-theme', mode);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${mode}: ${id} at ${nodes[0].html}`)).toEqual([]);
  }
});

test('a navbar item of an unknown type is an error', async ({ page, serveSite, expectedLogs }) => {
  expectedLogs.push(/navbar item/);
  await visitWithFault(page, `${await serveSite(site)}about`, 'forget');
  await expect(page.locator('pre')).toContainText('Unknown navbar item type "custom-stock"');
});
