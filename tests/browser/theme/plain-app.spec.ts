import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { repository, writeSite } from '../../support/sites.ts';
import { expect, fixture, test } from './sites.ts';

function writeApp() {
  const root = writeSite(fixture('plain-app'), test.info().outputPath('site'));
  symlinkSync(join(repository, 'tests/node_modules'), join(root, 'node_modules'), 'junction');
  return { root, configFile: false, logLevel: 'error' } as const;
}

test('the components work in a plain Vite app, whose own page they leave alone', async ({ page }) => {
  const config = writeApp();
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByRole('button', { name: 'More' }).click();
    await page.getByRole('link', { name: 'To the awl' }).click();
    await expect(page.getByRole('link', { name: 'Awl', exact: true })).toHaveAttribute('aria-current', 'page');
    await expect(page.getByRole('banner')).toHaveCSS('position', 'sticky');

    await page.getByRole('tab', { name: 'Code' }).first().click();
    await expect(page.locator('.oc-line:visible')).toHaveText(['fold();', 'sew();', 'fold();', 'sew();']);
    await expect(page.getByRole('button', { name: 'Copy code to clipboard' })).toHaveCount(2);

    // A label comes from a prop, or else from the provider, or else is English.
    const russian = page.locator('#russian');
    await expect(russian.getByRole('navigation', { name: 'Страницы' })).toHaveText(/Previous.*Далее/);
    await expect(russian.locator('.oc-card')).toContainText('3 файла');
    await expect(russian.locator('.oc-admonition')).toHaveText(['Совет', 'Хитрость']);

    const hostStyles = () =>
      page.locator('html, body, #host *').evaluateAll((all) =>
        all.map((element) => {
          const style = getComputedStyle(element);
          return [...style]
            .filter((name) => !/^--|height|block-size|origin/.test(name))
            .map((name) => `${name}: ${style.getPropertyValue(name)}`);
        }),
      );
    const themed = await hostStyles();
    await page.locator('link[rel=stylesheet]').evaluate((link) => link.remove());
    expect(await hostStyles()).toEqual(themed);
  } finally {
    await server.close();
  }
});

test('every component passes on its ref and its other props', async ({ page }) => {
  const config = writeApp();
  await build({ ...config, build: { rolldownOptions: { input: join(config.root, 'props.html') } } });
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto(`${server.resolvedUrls.local[0]}props.html`);
    await expect(page.locator('[data-part=Tabs]')).toBeVisible();
    const { names, refs } = await page.evaluate(() => window.parts);
    expect(names.length).toBeGreaterThan(25);
    expect(refs).toEqual(Object.fromEntries(names.map((name) => [name, `${name} own 1`])));
    await page.locator('[data-part=ColorModeToggle]').click();
    expect(await page.evaluate(() => window.calls)).toEqual(['onClick', 'onToggle']);
  } finally {
    await server.close();
  }
});

test('importing one component brings in only that one', async () => {
  const [{ output }] = await build({
    ...writeApp(),
    build: { write: false, lib: { entry: 'one.js', formats: ['es'] }, rolldownOptions: { external: [/^react/] } },
  });
  const modules = output.flatMap((chunk) => chunk.moduleIds).map((id) => id.replace(/.*\/(dist|site)\//, ''));
  expect(modules.sort()).toEqual([
    'content/admonition.js',
    'messages.js',
    'one.js',
    'shared/class-names.js',
    'shared/messages.js',
  ]);
});
