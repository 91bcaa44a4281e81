// What a reader does most, on the built site of apps/site.
import { expect } from '@playwright/test';
import { test } from './fixture.ts';

const find = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
const textOf = (selector: string) => `${find(selector)}?.innerText.trim() ?? ''`;
const HEADING = textOf('h1');
const OVERFLOW = 'document.documentElement.scrollWidth - document.documentElement.clientWidth';
const INSTALLATION = '/docs/getting-started/installation';

test('follows a link without a new document, and comes Back to the same place', async ({ reader }) => {
  await reader.open(INSTALLATION);
  await reader.evaluate('window.isSameDocument = true');
  await reader.click('.oc-page-toc a[href="#turn-off-strict-mode"]');
  const headingTop = `Math.round(${find('#turn-off-strict-mode')}?.getBoundingClientRect().top)`;
  await reader.expect(headingTop).toBeLessThan(300);
  const top = await reader.evaluate<number>(headingTop);
  expect(top).toBeGreaterThan(await reader.evaluate(`${find('.oc-navbar')}.getBoundingClientRect().bottom - 1`));

  await reader.click('.oc-sidebar a[href$="/create-manager"]');
  await reader.expect(HEADING).toBe('Create a manager');
  await reader.expect('scrollY').toBe(0);
  await reader.expect('document.title').toMatch(/^Create a manager/);
  await reader.back();
  await reader.expect(HEADING).toBe('Installation');
  await reader.expect(headingTop).toBe(top);
  await reader.expect('window.isSameDocument').toBe(true);
  await reader.expect(OVERFLOW).toBe(0);
});

test('searches, and keeps the results to a part of the site', async ({ reader }) => {
  await reader.open(INSTALLATION);
  await reader.press('Control+k');
  await reader.expect('document.activeElement.role').toBe('combobox');
  await reader.type('controlled editor');
  await reader.expect(textOf('[role=option][aria-selected=true]')).toMatch(/^Controlled editor/i);
  await reader.press('Enter');
  await reader.expect('location.pathname').toBe('/docs/controlled-editor');
  await reader.expect(`!${find('dialog[open]')}`).toBe(true);

  await reader.click('.oc-search-button');
  await reader.expect('document.activeElement.role').toBe('combobox');
  await reader.type('x');
  await reader.press('Escape');
  await reader.expect(`!${find('dialog[open]')}`).toBe(true);
  await reader.expect('document.activeElement.className').toContain('oc-search-button');

  await reader.press('Enter');
  await reader.expect('document.activeElement.role').toBe('combobox');
  await reader.press('Control+a');
  await reader.type('tables');
  await reader.expect(textOf('[role=option] mark')).toMatch(/table/i);
  await reader.expect(`${find('[role=option]')}.getBoundingClientRect().bottom < innerHeight`).toBe(true);
  // These buttons are too many for one row.
  await reader.click('.oc-search-filter button:nth-child(2)');
  await reader.expect(textOf('.oc-search-filter [aria-pressed=true]')).toMatch(/^Extensions/);
});

test('switches the colour mode, which the next page keeps', async ({ reader }) => {
  const background = 'getComputedStyle(document.body).backgroundColor';
  await reader.open(INSTALLATION);
  const light = await reader.evaluate(background);
  await reader.click('.oc-color-toggle');
  await reader.expect(background).not.toBe(light);
  await reader.open('/');
  await reader.expect('document.documentElement.dataset.theme').toBe('dark');
  await reader.expect(background).not.toBe(light);
});

test('uses the menu of a phone', async ({ reader }) => {
  await reader.resize(390, 800);
  await reader.open(INSTALLATION);
  await reader.expect(OVERFLOW).toBe(0);
  await reader.click('.oc-menu-button');
  await reader.expect(`${find('.oc-menu')}?.getBoundingClientRect().left`).toBe(0);
  await reader.click('.oc-menu a[href$="/create-manager"]');
  await reader.expect(HEADING).toBe('Create a manager');
  await reader.expect(`!${find('.oc-menu')}`).toBe(true);

  await reader.click('.oc-menu-button');
  await reader.expect(`${find('.oc-menu')}?.getBoundingClientRect().left`).toBe(0);
  await reader.expect(textOf('.oc-menu [aria-current=page]:not(.oc-navbar-link)')).toBe('Create a manager');
});

test('chooses a tab by mouse and by keyboard, and finds it chosen again', async ({ reader }) => {
  const [chosen, panel] = [textOf('[role=tab][aria-selected=true]'), textOf('[role=tabpanel]:not([hidden])')];
  await reader.open(INSTALLATION);
  // As if they were too many for one row.
  await reader.evaluate(`${find('[role=tablist]')}.style.width = '10rem'`);
  await reader.click('[role=tab]:nth-of-type(2)');
  await reader.expect(panel).toMatch(/^yarn /);
  await reader.press('ArrowRight');
  await reader.press('Enter');
  await reader.expect(panel).toMatch(/^pnpm /);
  await reader.open(INSTALLATION);
  await reader.expect(chosen).toBe('pnpm');
  await reader.expect(panel).toMatch(/^pnpm /);
});

test('writes in a live editor', async ({ reader }) => {
  const editor = '[data-example][data-status=running] .ProseMirror';
  await reader.open('/docs/extensions/bold-extension');
  await reader.click(editor);
  await reader.press('Control+a');
  await reader.type('calm ');
  await reader.press('Control+b');
  await reader.type('sea');
  await reader.expect(`String(${find(editor)}.pmViewDesc.node)`).toBe('doc(paragraph("calm ", bold("sea")))');
});
