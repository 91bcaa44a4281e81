import type { Locator, Page } from '@playwright/test';
import { documentOf, expect, jsonOf, runExample, test } from './fixture.ts';

/** Opens the guide that holds an example, and returns the ways to drive it. */
async function open(page: Page, name: string) {
  await page.goto(name.startsWith('hooks/') ? `/docs/${name}` : `/docs/${name}-extension`);
  const { frame, editor } = await runExample(page, name);
  return {
    frame,
    editor,
    click: (label: string) => frame.getByRole('button', { name: label, exact: true }).click(),
    holds: (document: string, target = editor) => expect.poll(() => documentOf(target)).toBe(document),
  };
}

/** Types over whatever the editor holds. A line feed presses Enter. */
async function write(editor: Locator, text: string) {
  await editor.focus();
  await editor.press('ControlOrMeta+a');
  await editor.press('Backspace');
  await editor.pressSequentially(text);
}

const selectAll = (editor: Locator) => editor.press('ControlOrMeta+a');

const marks = [
  { name: 'bold', typed: '**a** b', button: 'Bold' },
  { name: 'italic', typed: '_a_ b', button: 'Italic' },
  { name: 'strike', typed: '~a~ b', button: 'Strikethrough' },
  { name: 'code', typed: '`a` b', button: 'Code' },
];

for (const { name, typed, button } of marks) {
  test(`${name} is applied by typing and toggled by its command`, async ({ page }) => {
    const { editor, click, holds } = await open(page, `extensions/${name}`);
    await write(editor, typed);
    await holds(`doc(paragraph(${name}("a"), " b"))`);
    await selectAll(editor);
    await click(button);
    await holds('doc(paragraph("a b"))');
  });
}

test('a single # gives the first allowed heading level, and the command changes it', async ({ page }) => {
  const { editor, click } = await open(page, 'extensions/heading');
  await write(editor, '# Soup');
  await expect(editor.locator('h2')).toHaveText('Soup');
  await click('Heading 4');
  expect((await jsonOf(editor)).content).toEqual([
    { type: 'heading', attrs: { level: 4 }, content: [{ type: 'text', text: 'Soup' }] },
  ]);
});

test('a list is nested with Tab and converted by a command', async ({ page }) => {
  const { editor, click, holds } = await open(page, 'extensions/list');
  await write(editor, '- a\nb');
  await editor.press('Tab');
  await click('Tasks');
  await holds('doc(bulletList(listItem(paragraph("a"), taskList(taskListItem(paragraph("b"))))))');
});

test('a callout changes type without nesting', async ({ page }) => {
  const { editor, click, holds } = await open(page, 'extensions/callout');
  await write(editor, ':::success Done');
  await click('error');
  await holds('doc(callout(paragraph("Done")))');
  expect((await jsonOf(editor)).content[0].attrs.type).toBe('error');
});

test('a code block is highlighted in a registered language, and toggles back', async ({ page }) => {
  const { editor, click, holds } = await open(page, 'extensions/code-block');
  await write(editor, '```python pass');
  await expect(editor.locator('.token.keyword')).toHaveText('pass');
  await click('Code block');
  await holds('doc(paragraph("pass"))');
});

test('a table is created, filled with Tab and given a row', async ({ page }) => {
  const { editor, click } = await open(page, 'extensions/tables');
  await write(editor, '');
  await click('New table');
  await expect(editor).toBeFocused();
  await editor.pressSequentially('a');
  await editor.press('Tab');
  await editor.pressSequentially('b');
  await click('Add row');
  await expect(editor.locator('tr')).toHaveText(['ab', '', '']);
  await expect(editor.locator('th')).toHaveText(['a', 'b']);
});

test('a typed address is linked, and the command gives it another target', async ({ page }) => {
  const { editor, click, holds } = await open(page, 'extensions/link');
  await write(editor, 'see example.org');
  await expect(editor.locator('a')).toHaveAttribute('href', 'https://example.org');
  await selectAll(editor);
  await click('Link');
  await holds('doc(paragraph(link("see example.org")))');
  await expect(editor.locator('a')).toHaveAttribute('href', 'https://example.com');
});

test('emoji come from emoticons, shortcodes and the command', async ({ page }) => {
  const { editor, click, holds } = await open(page, 'extensions/emoji');
  await write(editor, ':) :rocket:');
  await click('🎉');
  await holds('doc(paragraph("🙂 🚀🎉"))');
});

test('find counts and replaces matches in any case', async ({ page }) => {
  const { frame, editor, click, holds } = await open(page, 'extensions/find');
  await write(editor, 'Ferry or ferry');
  await click('Next');
  await expect(frame.getByLabel('Matches')).toHaveText('2 found');
  await click('Replace all with “boat”');
  await holds('doc(paragraph("boat or boat"))');
});

test('an earlier commit is reverted while a later one stays', async ({ page }) => {
  const { editor, click, holds } = await open(page, 'extensions/diff');
  await write(editor, 'a');
  await click('Commit');
  for (const text of ['b', 'c']) {
    await expect(editor).toBeFocused();
    await editor.pressSequentially(text);
    await click('Commit');
  }
  await click('Revert “Change 2”');
  await holds('doc(paragraph("ac"))');
});

test('a trailing paragraph follows a closing heading', async ({ page }) => {
  const { editor, click, holds } = await open(page, 'extensions/trailing-node');
  await write(editor, 'End');
  await click('Heading');
  await holds('doc(heading("End"), paragraph)');
});

test('steps reach the other editor through the authority, and are applied once', async ({ page }) => {
  const { frame, editor, holds } = await open(page, 'extensions/collaboration');
  await write(editor, 'Shared');
  await holds('doc(paragraph("Shared"))', frame.getByLabel('Second editor'));
  await holds('doc(paragraph("Shared"))');
});

test('Yjs delivers what was typed while disconnected', async ({ page }) => {
  const { frame, editor, holds } = await open(page, 'extensions/yjs');
  const second = frame.getByLabel('Second editor');
  await frame.getByLabel('Connected').uncheck();
  await write(editor, 'Offline');
  await holds('doc(paragraph)', second);
  await frame.getByLabel('Connected').check();
  await holds('doc(paragraph("Offline"))', second);
});

test('a chain is one undo step', async ({ page }) => {
  const { editor, click, holds } = await open(page, 'hooks/use-chained-commands');
  const before = await documentOf(editor);
  await click('Make it a title');
  await expect(editor.locator('h3')).toHaveText(/^Minutes: .+ \(draft\)$/);
  await click('Undo');
  await holds(before);
});

test('useKeymap takes Enter and leaves Shift-Enter', async ({ page }) => {
  const { frame, editor, holds } = await open(page, 'hooks/use-keymap');
  await write(editor, 'a');
  await editor.press('Shift+Enter');
  await editor.pressSequentially('b');
  await holds('doc(paragraph("a", hardBreak, "b"))');
  await editor.press('Enter');
  await holds('doc(paragraph)');
  await expect(frame.getByLabel('Sent')).toHaveText('Sent: a b');
});

test('useMention filters its menu and marks the chosen item', async ({ page }) => {
  const { frame, editor, holds } = await open(page, 'hooks/use-mention');
  await write(editor, '#bi');
  await expect(frame.getByRole('option')).toHaveText(['#bicycles', '#birds']);
  await editor.press('ArrowDown');
  await expect(frame.getByRole('option', { selected: true })).toHaveText('#birds');
  await editor.press('Enter');
  await holds('doc(paragraph(mention("#birds"), " "))');
});

test('useMentionAtom inserts the clicked item as a node', async ({ page }) => {
  const { frame, editor, holds } = await open(page, 'hooks/use-mention-atom');
  await write(editor, 'Ask @');
  await frame.getByRole('option', { name: 'Support desk' }).click();
  await holds('doc(paragraph("Ask ", mentionAtom, " "))');
  expect((await jsonOf(editor)).content[0].content[1].attrs).toEqual({
    id: 'support',
    label: 'Support desk',
    name: 'team',
  });
});
