import { expect, test } from '../../support/browser.ts';
import { guideSamples } from '../../support/plugin-sites.ts';
import { scratch, startServer, writeSite } from '../../support/sites.ts';

const LOADING = { timeout: 90_000 };

test('the preview follows a plugin, what it watches and its options', async ({ page }) => {
  test.setTimeout(300_000);
  const { 'postcss.config.mjs': _, ...samples } = guideSamples();
  const site = writeSite({
    ...samples,
    'docs/intro.md': '# Intro',
    'old.json': '[{"version": "0.1", "notes": "Old."}]',
  });
  const edit = (name: string, from: string, to: string) => writeSite({ [name]: samples[name].replace(from, to) }, site);
  const server = await startServer('dev', site, '--cache-dir', scratch());
  try {
    await page.goto(`${server.url}docs/releases/v2.0`);
    await expect(page.getByRole('heading', { name: 'Version 2.0' })).toBeVisible(LOADING);
    edit('plugins/releases.ts', '# Version', '# Edition');
    await expect(page.getByRole('heading', { name: 'Edition 2.0' })).toBeVisible(LOADING);

    edit('plugins/releases.ts', 'readFile(from', "readFile('absent.json'");
    await expect(page.getByText(/failed in loadContent.*absent\.json/)).toBeVisible(LOADING);
    edit('plugins/releases.ts', '', '');
    await expect(page.getByRole('heading', { name: 'Version 2.0' })).toBeVisible(LOADING);

    await page.goto(`${server.url}releases`);
    await expect(page.getByText('Tides are now metric.')).toBeVisible(LOADING);
    edit('releases.json', '2.0', '3.0');
    await expect(page.getByText('The latest release is 3.0')).toBeVisible(LOADING);
    edit('octavo.yaml', 'releases.json', 'old.json');
    await expect(page.getByText('The latest release is 0.1')).toBeVisible(LOADING);
  } finally {
    server.stop();
  }
});
