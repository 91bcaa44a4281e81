import { join } from 'node:path';
import { read } from '../../cli/output.ts';
import { expect, test } from '../../support/browser.ts';
import { guideSamples, linkPackages } from '../../support/plugin-sites.ts';
import { octavo, scratch, startServer, writeSite } from '../../support/sites.ts';

const intro = (classes: string) => `# Intro\n\n<p className="${classes}">Styled</p>\n\n[All releases](/releases)\n`;

const servers: { stop(): void }[] = [];
test.beforeEach(() => test.setTimeout(300_000));
test.afterAll(() => {
  for (const server of servers) server.stop();
});

/** Returns a function that builds the site, always with the same cache, and gives what that has printed. */
function builderOf(site: string) {
  const cache = scratch();
  return () => {
    const { status, stdout, stderr } = octavo('build', site, '--strict', '--cache-dir', cache);
    expect(status, stderr).toBe(0);
    return stdout;
  };
}

async function serve(site: string) {
  const server = await startServer('serve', join(site, 'build'));
  servers.push(server);
  return server.url;
}

test('the samples of the guide work, with Tailwind 4', async ({ page }) => {
  const samples = guideSamples();
  const config = `${samples['octavo.yaml']}customCss: [src/tailwind.css]\n`;
  const site = writeSite({ ...samples, 'octavo.yaml': config, 'docs/intro.mdx': intro('p-8') });
  linkPackages(site, { tailwindcss: 'tailwindcss', '@tailwindcss/postcss': '@tailwindcss/postcss' });
  const build = builderOf(site);
  build();
  expect(build()).toMatch(/bundle .* unchanged/);
  writeSite({ 'docs/new.mdx': intro('p-10') }, site);
  build();
  expect(read(site, 'build/pages.txt').split('\n')).toEqual(
    expect.arrayContaining(['/docs/releases/v2.0', '/releases']),
  );

  const url = await serve(site);
  await page.goto(`${url}docs/new`);
  await expect(page.getByText('Styled')).toHaveCSS('padding-top', '40px');
  await expect(page.locator('link[rel=index]')).toHaveAttribute('href', '/pages.txt');
  await expect(page.locator('body')).toHaveAttribute('data-visit', /^start to \/docs\/new/);
  await page.getByRole('link', { name: 'All releases' }).click();
  await expect(page.getByRole('heading', { name: 'The latest release is 2.0' })).toBeVisible();
  await expect(page.locator('body')).toHaveAttribute('data-visit', /^\/docs\/new\/? to \/releases/);
  await page.goto(`${url}search?q=metric`);
  await expect(page.getByRole('main').getByRole('link', { name: /Version 2\.0/ })).toBeVisible();
});

test('a site uses its own Tailwind 3 and Less, and a plugin configures the bundler', async ({ page }) => {
  const site = writeSite({
    'octavo.yaml': 'plugins: [./bundling.js]\ncustomCss: [src/a.css, src/b.less]',
    'bundling.js': `module.exports = () => ({
      name: 'bundling',
      configurePostCss: (options) => ({ ...options, plugins: [...options.plugins, require('tailwindcss')] }),
      loadContent: () => 'from Vite',
      getVitePlugins: ({ content }) => [{ name: 'word', transform: (code, id) => id.endsWith('releases.jsx') ? code.replace('WORD', content) : null }],
    });`,
    'tailwind.config.js': "module.exports = { content: ['./docs/**/*.mdx'], theme: { spacing: { wide: '33px' } } };",
    'src/a.css': '@tailwind utilities;',
    'src/b.less': '.gap { padding-left: (@gap * 3); }',
    // Only this copy of Less knows the variable.
    'node_modules/less/index.js': `const less = require('real-less');
      module.exports = Object.create(less, { render: { value: (text, options) => less.render('@gap: 7px;' + text, options) } });`,
    'node_modules/less/package.json': '{"name": "less", "main": "index.js"}',
    'src/pages/releases.jsx': 'export default () => <main>WORD</main>;',
    'docs/intro.mdx': intro('pt-wide gap'),
  });
  builderOf(linkPackages(site, { tailwindcss: 'tailwindcss-3', 'real-less': 'less-4' }))();
  await page.goto(`${await serve(site)}docs/intro`);
  await expect(page.getByText('Styled')).toHaveCSS('padding-top', '33px');
  await expect(page.getByText('Styled')).toHaveCSS('padding-left', '21px');
  await page.getByRole('link', { name: 'All releases' }).click();
  await expect(page.getByRole('main')).toHaveText('from Vite');
});
