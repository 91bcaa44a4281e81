// Follows the tutorials as a reader would: writes each named code block to its file, in order, and uses the app.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, preview } from 'vite';
import { expect, test } from '../../support/browser.ts';
import { repository, writeSite } from '../../support/sites.ts';
import { htmlOf } from './built.ts';
import { documentOf } from './fixture.ts';

const EMPTY_APP = {
  'index.html':
    '<!doctype html><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/src/main.tsx"></script>',
  'tsconfig.json': '{ "compilerOptions": { "jsx": "react-jsx" } }',
};

function filesOf(page: string) {
  const markdown = readFileSync(join(repository, 'content/docs', `${page}.md`), 'utf8');
  const fences = markdown.matchAll(/^( *)```tsx? title="(src\/[^"]+)".*\n([\s\S]*?)^\1```$/gm);
  return [...fences].map(([, indent, file, code]) => [file, code.replace(new RegExp(`^${indent}`, 'gm'), '')]);
}

const filesOfAll = (pages: string[]) => Object.fromEntries(pages.flatMap(filesOf));

async function runApp(page: Page, files: Record<string, string>, use: () => Promise<void>) {
  const root = writeSite({ ...EMPTY_APP, ...files });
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

/** The tutorial's app, with the two statements that "What next" replaces. */
function tutorialWithHeadings() {
  const files = filesOfAll(['5-min-tutorial']);
  const markdown = readFileSync(join(repository, 'content/docs/5-min-tutorial.md'), 'utf8');
  const [, anImport, list] = /## What next.*?\n(import .*?;)\s+(const .*?;)/s.exec(markdown);
  const app = files['src/App.tsx']
    .replace(/^import .*'remirror\/extensions';/m, anImport)
    .replace(/^const extensions .*/m, list);
  return { ...files, 'src/App.tsx': app };
}

test('the five-minute tutorial gives an editor that formats and remembers', ({ page }) =>
  runApp(page, tutorialWithHeadings(), async () => {
    const editor = page.getByRole('textbox', { name: 'Note' });
    await editor.pressSequentially('# **hello** ');
    await page.getByRole('button', { name: 'Italic' }).click();
    await expect(editor).toBeFocused();
    await page.keyboard.type('there');

    await page.reload();
    expect(await documentOf(editor)).toBe('doc(heading(bold("hello"), " ", italic("there")))');
  }));

const GETTING_STARTED = ['installation', 'create-manager', 'render-editor', 'commands-and-helpers', 'custom-extension'];

test('getting started gives an editor with a toolbar, a word count and an extension of its own', ({ page }) =>
  runApp(page, filesOfAll(GETTING_STARTED.map((name) => `getting-started/${name}`)), async () => {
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

    await editor.pressSequentially('x');
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(editor).toBeFocused();
  }));

test('the source that a showcase shows runs by itself', async ({ page }) => {
  const source = await page.evaluate(
    (html) => new DOMParser().parseFromString(html, 'text/html').querySelector('.example-source code').textContent,
    htmlOf('/docs/showcase/richtext'),
  );
  await runApp(page, { ...filesOfAll(['5-min-tutorial']), 'src/App.tsx': source }, async () => {
    await page.getByText('Notes go here.').click();
    await page.getByRole('button', { name: 'Quote' }).click();
    expect(await documentOf(page.getByLabel('Document'))).toContain('blockquote(paragraph("Notes go here."))');
  });
});
