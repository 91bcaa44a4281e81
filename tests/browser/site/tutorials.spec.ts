// Follows the tutorials as a reader would: writes each named code block to its file, in order, and uses the app.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, preview } from 'vite';
import { expect, test } from '../../support/browser.ts';
import { removeScratch, repository, writeSite } from '../../support/sites.ts';
import { documentOf } from './fixture.ts';

const EMPTY_APP = {
  'index.html':
    '<!doctype html><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/src/main.tsx"></script>',
  'tsconfig.json': '{ "compilerOptions": { "jsx": "react-jsx" } }',
};

function filesOf(page: string) {
  const markdown = readFileSync(join(repository, 'content/docs', `${page}.md`), 'utf8');
  return [...markdown.matchAll(/^```tsx? title="(src\/[^"]+)".*\n([\s\S]*?)^```$/gm)].map((match) => match.slice(1));
}

async function follow(page: Page, pages: string[], use: () => Promise<void>) {
  const root = writeSite({ ...EMPTY_APP, ...Object.fromEntries(pages.flatMap(filesOf)) });
  symlinkSync(join(repository, 'apps/site/node_modules'), join(root, 'node_modules'), 'junction');
  await build({ root, logLevel: 'error', build: { minify: false } });

  const server = await preview({ root, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await use();
  } finally {
    await server.close();
  }
}

test.afterAll(removeScratch);

test('the five-minute tutorial gives an editor that formats and remembers', ({ page }) =>
  follow(page, ['5-min-tutorial'], async () => {
    const editor = page.getByRole('textbox', { name: 'Note' });
    await editor.pressSequentially('**hello** ');
    await page.getByRole('button', { name: 'Italic' }).click();
    await expect(editor).toBeFocused();
    await page.keyboard.type('there');

    await page.reload();
    expect(await documentOf(editor)).toBe('doc(paragraph(bold("hello"), " ", italic("there")))');
  }));

const GETTING_STARTED = ['installation', 'create-manager', 'render-editor', 'commands-and-helpers', 'custom-extension'];

test('getting started gives an editor with a toolbar, a word count and an extension of its own', ({ page }) =>
  follow(
    page,
    GETTING_STARTED.map((name) => `getting-started/${name}`),
    async () => {
      const editor = page.getByRole('textbox', { name: 'Note' });
      await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
      await editor.pressSequentially('1. Press [[Esc]] or ');
      await page.getByRole('button', { name: 'Key' }).click();
      await expect(editor).toBeFocused();
      await page.keyboard.type('Q');
      await expect(page.getByText('Words: 4')).toBeVisible();

      await page.reload();
      expect(await documentOf(editor)).toBe(
        'doc(orderedList(listItem(paragraph("Press ", kbd("Esc"), " or ", kbd("Q")))))',
      );
    },
  ));
