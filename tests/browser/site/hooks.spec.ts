// Each test does what its page and the example's own text invite.
import { openExample, test } from './driver.ts';
import { documentOf, expect, jsonOf } from './fixture.ts';

test('useActive follows the cursor', async ({ page }) => {
  const { cursorAfter, output } = await openExample(page, 'hooks/use-active');
  await cursorAfter('ital');
  await expect(output).toHaveText('Active: bold, italic, paragraph, bulletList');
  await cursorAfter('Move');
  await expect(output).toHaveText('Active: heading 3');
});

test('a button gives the focus to the editor, from the keyboard too', async ({ page }) => {
  const { button, press, type, contains } = await openExample(page, 'hooks/use-commands');
  await button('Insert a tick').press('Space');
  await press('Bold');
  await type(' a b');
  await contains('editor.✓", bold(" a b")');
});

test('a chain is one undo step', async ({ page }) => {
  const { editor, press, holds } = await openExample(page, 'hooks/use-chained-commands');
  const before = await documentOf(editor);
  await press('Make it a title');
  await expect(editor.locator('h3')).toHaveText(/^Minutes: .+ \(draft\)$/);
  await press('Undo');
  await holds(before);
});

test('one helper follows each change, and the other waits to be asked', async ({ page }) => {
  const { type, press, output } = await openExample(page, 'hooks/use-helpers');
  await type(' Yes');
  await expect(output).toHaveText(['6 words', '']);
  await press('Read the HTML');
  await expect(output.last()).toHaveText('<p>The count follows <strong>every</strong> change. Yes</p>');
});

test('useEditorEvent hears focus, copy and blur', async ({ page }) => {
  const { select, key, output } = await openExample(page, 'hooks/use-editor-event');
  await select('something');
  await key('ControlOrMeta+c');
  await page.getByRole('heading', { level: 1 }).click();
  await expect(output).toHaveText('Events: focus, copy, blur');
});

test('useExtensionEvent hears an undo', async ({ page }) => {
  const { type, key, output } = await openExample(page, 'hooks/use-event');
  await expect(output).toHaveText('Focused');
  await type('x');
  await key('ControlOrMeta+z');
  await expect(output).toHaveText('Undone');
  await key('ControlOrMeta+z');
  await expect(output).toHaveText('Nothing to undo');
});

test('useKeymap takes Enter and leaves Shift-Enter', async ({ page }) => {
  const { type, key, holds, output } = await openExample(page, 'hooks/use-keymap');
  await type('a');
  await key('Shift+Enter');
  await type('b');
  await holds('doc(paragraph("a", hardBreak, "b"))');
  await key('Enter');
  await holds('doc(paragraph)');
  await expect(output).toHaveText('Sent: a b');
});

test('useMention filters its menu, marks the chosen item, and closes on Escape', async ({ page }) => {
  const { frame, options, type, key, holds } = await openExample(page, 'hooks/use-mention');
  await type('#bi');
  await expect(options).toHaveText(['#bicycles', '#birds']);
  await key('ArrowDown');
  await expect(frame.getByRole('option', { selected: true })).toHaveText('#birds');
  await type('\n#b');
  await expect(options).toHaveCount(3);
  await key('Escape');
  await expect(options).toHaveCount(0);
  await type('a\n');
  await holds('doc(paragraph(mention("#birds"), " #ba"), paragraph)');
});

test('useMentionAtom inserts the clicked item as a node, and closes on Escape', async ({ page }) => {
  const { editor, options, type, key, holds } = await openExample(page, 'hooks/use-mention-atom');
  await type('Ask @');
  await options.getByText('Support desk').click();
  expect((await jsonOf(editor)).content[0].content[1].attrs).toEqual({
    id: 'support',
    label: 'Support desk',
    name: 'team',
  });
  await type('@d');
  await expect(options).toHaveCount(2);
  await key('Escape');
  await expect(options).toHaveCount(0);
  await key('Enter');
  await holds('doc(paragraph("Ask ", mentionAtom, " @d"), paragraph)');
});
