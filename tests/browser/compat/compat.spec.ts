import type { Page } from '@playwright/test';
import { expect, link, open, test } from '../layout/fixtures.ts';
import { tannery } from './site.ts';

const mark = (page: Page, name: string) => page.locator(`[data-wraps="${name}"]`);

test('a React page imports Markdown, text, root paths and the docs', async ({ page, serveSite }) => {
  await open(page, await serveSite(tannery));
  await expect(page.locator('h1')).toHaveText('Tannery');
  await expect(page.locator('main ol li')).toHaveText([
    'Leith spring 1 4',
    '/t/docs/vats hides,vats',
    'second second',
    'desktop',
  ]);
  await expect(page.locator('main h2')).toContainText('Welcome, Bo');
  await expect(page.locator('main mark')).toHaveText('our stamp');
  await expect(page.locator('main [role=note]')).toContainText('Mind the step.');
  await expect(page.locator('main li em')).toHaveText('lids');
  await expect(page.getByRole('img', { name: 'Grain' })).toHaveJSProperty('naturalWidth', 4);
  await expect(page.locator('main')).toHaveCSS('background-image', /data:image\/svg|\/t\/.*grain/);
  await link(page, 'vats').click();
  await expect(page.locator('h1')).toHaveText('Vats');
});

test('CodeBlock is highlighted when prerendered, and when its code changes', async ({ page, serveSite }) => {
  const site = await serveSite(tannery);
  expect(await (await page.request.get(site)).text()).toContain('<span class="tk">def</span>');
  await open(page, site);
  await expect(page.locator('.oc-marked')).toHaveText('return hide');
  await expect(page.getByText('Patience')).toHaveCount(0);
  await page.getByRole('button', { name: 'Longer' }).click();
  const block = page.locator('[data-language=powershell]');
  await expect(block.locator('code')).toHaveText('Start-Sleep -Days 13 # <b>');
  await expect(block.locator('.tc')).toHaveText('# <b>');
  await expect(page.getByText('Patience')).toBeVisible();
  await expect(mark(page, 'CodeBlock')).toHaveText(['language-python', 'language-powershell']);
});

test('wrappers stand around the parts of a doc, and get the props that they would in Docusaurus', async ({
  page,
  serveSite,
}) => {
  await open(page, `${await serveSite(tannery)}docs/hides`);
  const marks = await page
    .locator('[data-wraps]')
    .evaluateAll((all) => all.map((one) => `${one.dataset.wraps} ${one.textContent}`.trim()));
  expect(marks).toEqual([
    'Layout before',
    'SearchBar',
    'Navbar',
    'DocVersionBadge',
    'Admonition tip',
    'CodeBlock language-js',
    'CodeBlock language-js',
    'DocItem/Layout',
    'MDXContent',
    'DocItem/Content Ada',
    'DocItem/Footer',
    'DocPaginator Vats',
    'DocItem /t/docs/hides',
    'TOC soaking',
    'Layout within',
    'Footer',
  ]);
  await expect(page.locator('.oc-prose')).toContainText('for 12 days');
  await expect(page.locator('.oc-code code')).toHaveText(['const days = 3;', 'const shown = 1;']);
  await expect(page.locator('.oc-code .tk')).toHaveText(['const', 'const']);
  await expect(page.getByRole('navigation', { name: 'On this page' })).toHaveCount(1);
  await page.setViewportSize({ width: 400, height: 800 });
  await expect(mark(page, 'TOC')).toBeHidden();
  await expect(page.getByRole('button', { name: 'On this page' })).toBeVisible();
});

test('wrappers follow the reader to the blog and to a missing page', async ({ page, serveSite, expectedLogs }) => {
  const site = await serveSite(tannery);
  await open(page, `${site}docs/hides`);
  await link(page, '7 in stock').click();
  await expect(mark(page, 'BlogPostItem')).toHaveText('Oak bark');
  await expect(page.locator('main')).toContainText('It takes a year.');
  await page.locator('main').getByRole('link', { name: 'Oak bark' }).click();
  await expect(mark(page, 'BlogPostItem')).toHaveText('Oak bark in full');
  await expect(page.locator('[data-wraps^=Doc]')).toHaveCount(0);
  expectedLogs.push(/404/);
  await open(page, `${site}nowhere`);
  await expect(mark(page, 'NotFound')).toHaveCount(1);
  await expect(page.locator('h1')).toHaveText('Page Not Found');
});

test('old CSS styles the content, and leaves the frame as it is without that', async ({ page, serveSite }) => {
  await open(page, `${await serveSite(tannery)}docs/hides`);
  await expect(page.locator('.oc-prose p a')).toHaveCSS('color', 'rgb(255, 0, 0)');
  await expect(page.locator('.oc-prose p code')).toHaveCSS('background-color', 'rgb(0, 255, 0)');
  await expect(page.locator('.oc-prose h2')).toHaveCSS('color', 'rgb(0, 0, 255)');
  await expect(page.locator('.oc-prose p code')).toHaveCSS('padding-top', '7px');
  await expect(page.locator('.oc-footer')).toHaveCSS('color', 'rgb(1, 2, 3)');
  // A reset gives way to the theme in running text, as it does in Docusaurus.
  await expect(page.locator('.oc-prose p').first()).toHaveCSS('margin-bottom', '18px');
  await expect(page.locator('.oc-prose h2')).toHaveCSS('font-size', '26px');

  const looks = () =>
    page
      .locator(':is(.oc-navbar, .oc-page-side, .oc-toc, .oc-pager, .oc-code) :not(ins), .oc-navbar')
      .evaluateAll((all) =>
        all.map((element) => {
          const { color, backgroundColor, margin, padding, position, fontSize } = getComputedStyle(element);
          const { content } = getComputedStyle(element, '::before');
          return [element.className, color, backgroundColor, margin, padding, position, fontSize, content].join();
        }),
      );
  const withOld = await looks();
  const removed = await page.evaluate(() => {
    const remove = (holder: CSSStyleSheet | CSSGroupingRule): number =>
      [...holder.cssRules].reverse().reduce((count, rule) => {
        if (rule instanceof CSSLayerBlockRule) return count + remove(rule);
        if (!(rule instanceof CSSStyleRule) || (rule.parentRule && !rule.selectorText.includes('[id^="oc-"]')))
          return count;
        holder.deleteRule([...holder.cssRules].indexOf(rule));
        return count + 1;
      }, 0);
    return [...document.styleSheets].map(remove).reduce((a, b) => a + b);
  });
  expect(removed).toBeGreaterThanOrEqual(9);
  await expect(page.locator('.oc-prose p a')).not.toHaveCSS('color', 'rgb(255, 0, 0)');
  expect(await looks()).toEqual(withOld);

  await open(page, await serveSite(tannery));
  await expect(page.locator('main ol')).toHaveCSS('padding-left', '0px');
});
