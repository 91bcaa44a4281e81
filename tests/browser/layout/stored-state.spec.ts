import {
  blockScripts,
  expect,
  FAILED_REQUEST,
  heading,
  hydrated,
  link,
  open,
  test,
  underEachBase,
} from './fixtures.ts';
import { followsSystem, withoutSwitch } from './site.ts';

const toggle = (page) => page.getByRole('button', { name: /(dark|light) mode/i });
const announcement = (page) => page.getByText('Regatta on Sunday');
const closeButton = (page) => page.locator('#oc-announcement').getByRole('button');
const expectMode = (page, mode) => expect(page.locator('html')).toHaveAttribute('data-theme', mode);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, values) => page.addInitScript((values) => Object.assign(localStorage, values), values);

underEachBase(() => {
  test('the colour mode starts light, is stored, and follows in other tabs', async ({ page, context, site }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await open(page, site);
    await expectMode(page, 'light');
    const other = await context.newPage();
    await open(other, `${site}state`);
    await toggle(page).click();
    await expectMode(page, 'dark');
    await expectMode(other, 'dark');
    await expect(other.locator('output')).toContainText('dark');
    expect(await stored(page)).toEqual({ theme: 'dark' });
    await toggle(other).click();
    await expectMode(page, 'light');
  });
});

test('the stored mode and a dismissal apply before any script file has loaded', async ({
  page,
  site,
  expectedLogs,
}) => {
  expectedLogs.push(FAILED_REQUEST);
  await store(page, {
    theme: 'dark',
    'docusaurus.announcement.dismiss': 'true',
    'docusaurus.announcement.id': 'regatta',
  });
  await blockScripts(page);
  await page.goto(`${site}about`);
  await expectMode(page, 'dark');
  await expect(announcement(page)).toBeAttached();
  await expect(announcement(page)).toBeHidden();
});

test('hydration neither flips the mode nor moves the page', async ({ page, site }) => {
  await store(page, {
    theme: 'dark',
    'docusaurus.announcement.dismiss': 'true',
    'docusaurus.announcement.id': 'regatta',
  });
  await page.addInitScript(() => {
    window.seen = new Set();
    const look = () => {
      const content = document.getElementById('oc-content');
      if (content && document.readyState !== 'loading')
        seen.add(`${document.documentElement.dataset.theme} ${content.offsetTop}`);
    };
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await open(page, `${site}docs/intro`);
  expect(await page.evaluate(() => [...seen])).toEqual([expect.stringMatching(/^dark /)]);
});

test('the query beats the stored mode, and a stored value that is no mode is ignored', async ({ page, site }) => {
  await store(page, { theme: 'sepia' });
  await open(page, site);
  await expectMode(page, 'light');
  await open(page, `${site}?docusaurus-theme=dark&docusaurus-data-embedded=yes`);
  await expectMode(page, 'dark');
  await expect(page.locator('html')).toHaveAttribute('data-embedded', 'yes');
});

test('a site may follow the system until the reader chooses, under its own storage keys', async ({
  page,
  serveSite,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, await serveSite(followsSystem));
  await expectMode(page, 'dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme-choice', 'system');
  await page.emulateMedia({ colorScheme: 'light' });
  await expectMode(page, 'light');
  // This site is in Arabic.
  await page.locator('.oc-color-toggle').click();
  await expectMode(page, 'dark');
  expect(await stored(page)).toEqual({ 'theme-skiff': 'dark' });
  await page.reload();
  await expectMode(page, 'dark');
});

test('with the switch disabled there is none, and the system beats what is stored', async ({ page, serveSite }) => {
  await store(page, { theme: 'dark' });
  await open(page, await serveSite(withoutSwitch));
  await expectMode(page, 'light');
  await expect(toggle(page)).toHaveCount(0);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectMode(page, 'dark');
});

test('the announcement has its colours, and stays dismissed until its id changes', async ({ page, site }) => {
  await open(page, site);
  await expect(announcement(page)).toHaveCSS('color', 'rgb(250, 250, 250)');
  await expect(page.locator('#oc-announcement > *')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
  await closeButton(page).click();
  await expect(announcement(page)).toBeHidden();
  expect(await stored(page)).toEqual({
    'docusaurus.announcement.dismiss': 'true',
    'docusaurus.announcement.id': 'regatta',
  });
  await open(page, `${site}about`);
  await expect(announcement(page)).toBeHidden();
  await page.evaluate(() => localStorage.setItem('docusaurus.announcement.id', 'an older one'));
  await open(page, site);
  await expect(announcement(page)).toBeVisible();
});

test('an announcement that is not closeable always shows', async ({ page, serveSite }) => {
  await store(page, { 'docusaurus.announcement.dismiss-skiff': 'true', 'docusaurus.announcement.id-skiff': 'a' });
  await open(page, await serveSite(followsSystem));
  await expect(page.getByText('Always here')).toBeVisible();
  await expect(closeButton(page)).toHaveCount(0);
});

test('the chosen docs version is stored, and steers links and search outside the docs', async ({ page, site }) => {
  await open(page, `${site}state`);
  await expect(page.locator('output')).toHaveText('light Next default,docs-default-current');
  await page.getByRole('button', { name: /Next/ }).hover();
  await link(page, '1.0').click();
  await expect(heading(page)).toHaveText('Old intro');
  expect(await stored(page)).toEqual({ 'docs-preferred-version-default': '1.0' });
  await open(page, `${site}state`);
  await expect(page.locator('output')).toHaveText('light 1.0 default,docs-default-1.0');
  await expect(link(page, 'Docs')).toHaveAttribute('href', '/docs/1.0/intro');

  await page.evaluate(() => localStorage.setItem('docs-preferred-version-default', 'withdrawn'));
  await open(page, `${site}state`);
  await expect(page.locator('output')).toContainText('Next');
});

const FAULTS = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`${name} storage gives one warning and acts as empty, and the page still works`, async ({
    page,
    site,
    expectedLogs,
  }) => {
    expectedLogs.push(/storage is unavailable/);
    const warnings: string[] = [];
    page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
    await page.addInitScript(fault);
    await open(page, `${site}state`);
    await toggle(page).click();
    await closeButton(page).click();
    await page.getByRole('button', { name: 'Keep' }).click();
    await expect(page.locator('output')).toHaveText(/^dark .* kept$/);
    await expect(announcement(page)).toBeHidden();
    expect(warnings).toHaveLength(1);
    await page.reload();
    await hydrated(page);
    await expect(page.locator('output')).toHaveText('light Next default,docs-default-current');
  });
}
