import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export { expect, test } from '../../support/browser.ts';

export const HOSTILE = '<img src=x onerror=alert(1)> $& </script>';

const tides = Array.from({ length: 60 }, (_, i) => [
  `docs/tides/day-${i}.md`,
  `# Day ${i}\n\nThe almanac gives high water for day ${i}.\n`,
]);

export const harbour = {
  'octavo.yaml':
    'title: Harbour\nbaseUrl: /manual/\ndocs: {lastVersion: current}\nnavbar: {items: [{type: docsVersion}]}\n',
  'versions.json': '["1.0"]',
  'versioned_docs/version-1.0/intro.md': '# Welcome\n\nThe old lantern burns whale oil.\n',
  'docs/intro.md': `# Welcome

Start at the quay.

<input aria-label="Berth" /> <div contentEditable role="textbox" aria-label="Log"></div>
`,
  'docs/lights/_category_.yml': 'label: Lights\n',
  'docs/lights/lantern.md': `# Lantern

It stands on the pier.

${'Filler keeps the next heading off the screen.\n\n'.repeat(30)}
## Lantern fuel

Fill it with paraffin before dusk.

## Cleaning

Polish the brass on Fridays.
`,
  'docs/signs.md': `---\ntitle: "Signs ${HOSTILE}"\n---\n\nPaint \`${HOSTILE}\` on the placard.\n`,
  'blog/2024-03-01-thaw.md': '# Thaw\n\nThe lantern is lit again. 灯塔每晚准时点亮\n',
  ...Object.fromEntries(tides),
};

export async function load(page: Page, url: string) {
  await page.goto(url);
  await page.locator('html[data-has-hydrated=true]').waitFor();
}

export function modalOf(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Search' });
  const button = page.getByRole('button', { name: 'Search', exact: true });
  const field = dialog.getByRole('combobox');
  return {
    dialog,
    button,
    field,
    options: dialog.getByRole('option'),
    titles: dialog.locator('.oc-search-title'),
    async search(query: string) {
      if (!(await dialog.isVisible())) await button.click();
      await field.fill(query);
    },
  };
}

/** Runs axe on the search in both colour modes. */
export async function expectAccessible(page: Page) {
  for (const mode of ['dark', 'light']) {
    await page.evaluate((mode) => document.documentElement.setAttribute('data-theme', mode), mode);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('.oc-search').analyze();
    expect(violations.map(({ id, nodes }) => `${mode} ${id}: ${nodes[0].failureSummary} ${nodes[0].html}`)).toEqual([]);
  }
}
