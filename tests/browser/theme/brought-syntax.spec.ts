import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, visit } from './sites.ts';

const square = (fill: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><rect width="40" height="40" fill="${fill}"/></svg>`;

const SITE = {
  'octavo.yaml': `title: Tides
url: https://example.org
colorMode: {respectPrefersColorScheme: true}
markdown:
  variables: {version: 2.10}
`,
  'docs/day.svg': square('gold'),
  'docs/night.svg': square('slateblue'),
  'docs/index.md': `---
title: Tides {{version}}
---

> [!CAUTION]
> The race is ==never== slack in {{version}}.

[![Day](day.svg#gh-light-mode-only)](/docs/) [![Night](night.svg#gh-dark-mode-only)](/docs/)

\`\`\`js showLineNumbers /depth/
const depth = sound('lead', 1); // by hand // [!code --]
const depth = sound('echo', 2); // by ear // [!code ++]
log(depth); // [!code highlight]
\`\`\`

\`\`\`js
const low = 0.4;
const high = 3.1; // [!code focus]
\`\`\`
`,
};

for (const [colorScheme, image] of [
  ['light', 'Day'],
  ['dark', 'Night'],
] as const) {
  test(`syntax from elsewhere reads well in ${colorScheme} mode`, async ({ page, context, serveSite }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.emulateMedia({ colorScheme });
    await visit(page, `${await serveSite(SITE)}docs/`);
    const main = page.getByRole('main');
    await expect(main.getByRole('heading', { level: 1 })).toHaveText('Tides 2.10');
    await expect(main.getByRole('note')).toHaveText(/^\s*Caution\s*The race is never slack in 2\.10\.\s*$/);
    await expect(main.locator('.oc-prose').getByRole('link')).toHaveAccessibleName(image);

    const signOf = (selector: string) =>
      main.locator(selector).evaluate((line) => getComputedStyle(line, '::after').content);
    expect([await signOf('ins'), await signOf('del')]).toEqual(['"+"', '"−"']);
    await expect(main.locator('.oc-focused')).toHaveCSS('font-weight', '600');
    await expect(main.locator('pre mark')).toHaveText(['depth', 'depth', 'depth']);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

    await main.getByRole('button', { name: 'Copy code to clipboard' }).first().click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe("const depth = sound('echo', 2); // by ear\nlog(depth);");

    await page.emulateMedia({ media: 'print' });
    await expect(main.locator('.oc-prose').getByRole('img')).toHaveAccessibleName('Day');
  });
}
