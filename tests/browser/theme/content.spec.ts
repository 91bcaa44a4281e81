import { expect, test, visit } from './sites.ts';

test('a code block copies its text without line numbers, and wraps if it is too wide', async ({
  page,
  context,
  handbook,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, `${handbook}docs/intro`);
  await page.getByRole('link', { name: 'Specimen' }).first().click();
  const numbered = page.locator('.oc-code[data-language=ts]');
  await numbered.getByRole('button', { name: 'Copy code to clipboard' }).press('Enter');
  await expect(numbered.getByRole('status')).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^\/\/ Each fold doubles the leaves\.\n@logged\n.*\n.*\n}$/,
  );

  await expect(page.locator('.oc-code[data-language=diff]').getByRole('button')).toHaveCount(1);
  const wide = page.locator('.oc-code[data-language=html]');
  const overflow = () => wide.locator('pre').evaluate((pre) => pre.scrollWidth - pre.clientWidth);
  const wrap = wide.getByRole('button', { name: 'Toggle word wrap' });
  expect(await overflow()).toBeGreaterThan(0);
  await wrap.click();
  await expect(wrap).toHaveAttribute('aria-pressed', 'true');
  expect(await overflow()).toBe(0);
  await wrap.click();
  expect(await overflow()).toBeGreaterThan(0);
});

test('on a long page, a code block has its buttons by the time the reader gets there', async ({ page, library }) => {
  await visit(page, `${library}samples`);
  const last = page.locator('.oc-code').last();
  await expect(last.getByRole('button')).toHaveCount(0);
  await last.scrollIntoViewIfNeeded();
  await expect(last.getByRole('button', { name: 'Copy code to clipboard' })).toHaveCount(1);
});

test('copying works where there is no clipboard API', async ({ page, context, handbook }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, `${handbook}docs/specimen`);
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.locator('.oc-code[data-language=diff]').getByRole('button').click();
  expect((await clipboard.evaluate((real) => real.readText())).trim()).toBe('- folio\n+ octavo');
});

test('every token colour has AA contrast on a plain line and on a marked one', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/specimen`);
  const faint = await page.evaluate(() => {
    const luminance = (color) => {
      const [r, g, b] = color.match(/[\d.]+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const line = document.querySelector('.oc-marked');
    const token = line.appendChild(document.createElement('span'));
    return ['light', 'dark'].flatMap((mode) =>
      [...'kscnftpgovridhem'].flatMap((letter) => {
        document.documentElement.dataset.theme = mode;
        token.className = `t${letter}`;
        return [line, line.closest('figure')].flatMap((ground) => {
          const ratio = luminance(getComputedStyle(token).color) / luminance(getComputedStyle(ground).backgroundColor);
          return Math.max(ratio, 1 / ratio) >= 4.5 ? [] : [`${mode} t${letter} on ${ground.className}`];
        });
      }),
    );
  });
  expect(faint).toEqual([]);
});

test('tabs of a group follow each other, the address and storage', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/tabs`);
  const selected = page.getByRole('tab', { selected: true });
  await expect(selected).toHaveText(['Paste', 'Paste', 'Roller']);
  await page.getByRole('tab', { name: 'Hide glue' }).first().click();
  await expect(selected).toHaveText(['Hide glue', 'Hide glue', 'Roller']);
  await expect(page).toHaveURL(/\?glue=hide$/);
  await page.getByRole('tab', { name: 'PVA' }).click();
  await expect(selected).toHaveText(['PVA', 'Hide glue', 'Roller']);
  expect(await page.evaluate(() => localStorage.getItem('docusaurus.tab.glue'))).toBe('pva');

  await visit(page, `${handbook}docs/tabs`);
  await expect(selected).toHaveText(['PVA', 'Paste', 'Roller']);
  await visit(page, `${handbook}docs/tabs?glue=hide`);
  await expect(page.getByRole('tabpanel').first()).toContainText('Warm it in a pot.');
  await page.getByRole('tab', { name: 'Paste' }).last().click();
  await expect(selected).toHaveText(['Paste', 'Paste', 'Roller']);
});

test('a link to a heading in a hidden panel selects its tab', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/tabs#heating`);
  await expect(page.getByRole('heading', { name: 'Heating' })).toBeInViewport();
});

test('a chosen tab stays under the pointer when a panel above it grows', async ({ page, handbook }) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await visit(page, `${handbook}docs/tabs`);
  const tab = page.getByRole('tab', { name: 'Hide glue' }).last();
  const before = await tab.boundingBox();
  await tab.click();
  await expect(page.getByText('Never let it boil.')).toBeVisible();
  expect((await tab.boundingBox()).y).toBeCloseTo(before.y, -0.5);
});

test('tabs work by keyboard, and a lazy panel mounts when it is chosen', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/tabs`);
  await expect(page.locator('.oc-code')).toHaveCount(0);
  await page.getByRole('tab', { name: 'Roller' }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'Brush', selected: true })).toBeFocused();
  const panel = page.getByRole('tabpanel', { name: 'Brush' });
  await expect(panel).toContainText('Work from the centre outwards.');
  await expect(panel.getByRole('button', { name: 'Copy code to clipboard' })).toBeAttached();
  await page.keyboard.press('End');
  await expect(page.getByRole('tab', { name: 'Roller', selected: true })).toBeFocused();
});

test('admonitions, wide tables, footnotes and the other built-ins show', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/specimen`);
  const looks = await page
    .locator('.oc-admonition-title')
    .evaluateAll((titles) =>
      titles.flatMap((title) => [getComputedStyle(title).color, getComputedStyle(title, '::before').maskImage]),
    );
  expect(new Set(looks).size).toBe(10);

  const table = page.locator('.oc-table').last();
  await table.press('ArrowRight');
  await expect.poll(() => table.evaluate((element) => element.scrollLeft)).toBeGreaterThan(0);

  await page.locator('sup a').click();
  await expect(page.getByText('A sheet has two sides.')).toBeInViewport();
  await expect(page.locator('.oc-toc-inline a')).toHaveCount(5);
  await expect(page.getByRole('img', { name: 'The mark' })).toHaveAttribute('src', '/img/mark.svg');
  await expect(page.getByText('Missing component Press')).toBeVisible();
  await expect(page.getByText('Kept inside.')).toBeVisible();
});

test('print leaves out the frame, and shows every tab in dark ink', async ({ page, handbook }) => {
  await visit(page, `${handbook}docs/tabs?docusaurus-theme=dark`);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page.getByText('Use it from the bottle.')).toBeVisible();
  await expect(page.getByText('Use it from the bottle.')).toHaveCSS('color', 'rgb(46, 42, 37)');
});
