// Each test does what its page and the example's own text invite.
import { openExample, test } from './driver.ts';
import { expect, jsonOf } from './fixture.ts';

test('# gives the first allowed heading level, and the command changes it', async ({ page }) => {
  const { editor, type, press } = await openExample(page, 'extensions/heading');
  await type('\n## Soup\n# Salad');
  await expect(editor.locator('h2')).toHaveText(['Flatbread', 'Soup', 'Salad']);
  await press('Heading 4');
  await expect(editor.locator('h4')).toHaveText('Salad');
});

test('a heading is converted, and a paragraph added at the end', async ({ page }) => {
  const { cursorAfter, press, contains } = await openExample(page, 'extensions/paragraph');
  await cursorAfter('A heading');
  await press('Convert to paragraph');
  await press('Add a closing line');
  await contains('doc(paragraph("A heading that');
  await contains('convert it."), paragraph("Kind regards"))');
});

test('> quotes a line, and the button lifts it out', async ({ page }) => {
  const { type, press, contains } = await openExample(page, 'extensions/blockquote');
  await type('\n> Good');
  await contains('blockquote(paragraph("Good")))');
  await press('Quote');
  await contains('it."), paragraph("Good"))');
});

test('lists are typed, nested with Tab, converted and ticked', async ({ page }) => {
  const { editor, type, write, key, press, holds, contains } = await openExample(page, 'extensions/list');
  await editor.getByRole('checkbox').last().check();
  expect((await jsonOf(editor)).content[0].content[1].attrs.checked).toBe(true);
  await write('');
  await type('1. a\n\n[] b');
  await contains('orderedList(listItem(paragraph("a"))), taskList(taskListItem(paragraph("b")))');
  await write('- a\nb');
  await key('Tab');
  await press('Tasks');
  await holds('doc(bulletList(listItem(paragraph("a"), taskList(taskListItem(paragraph("b"))))))');
});

test('a callout changes type without nesting', async ({ page }) => {
  const { editor, write, press, holds, contains } = await openExample(page, 'extensions/callout');
  await press('info');
  await contains('callout(paragraph("Put the cursor');
  await write(':::success Done');
  await press('error');
  await holds('doc(callout(paragraph("Done")))');
  expect((await jsonOf(editor)).content[0].attrs.type).toBe('error');
});

test('a code block is highlighted, names its language, and turns back into plain text', async ({ page }) => {
  const { frame, editor, write, type, press, holds } = await openExample(page, 'extensions/code-block');
  await write('```python pass');
  await expect(editor.locator('.token.keyword')).toHaveText('pass');
  await press('Code block');
  await holds('doc(paragraph("pass"))');
  await expect(editor.locator('.token')).toHaveCount(0);
  await type('\n```js let');
  await expect(frame.getByLabel('Language')).toHaveValue('js');
  await frame.getByLabel('Language').selectOption('plain');
  await expect(editor.locator('.token.keyword')).toHaveCount(0);
  await expect(editor).toBeFocused();
});

test('the arrow keys cross a CodeMirror block, and the button makes another', async ({ page }) => {
  const { editor, cursorAfter, key, type, button, contains } = await openExample(page, 'extensions/codemirror');
  await cursorAfter('out again.');
  await key('ArrowRight');
  await type('async ');
  await contains('codeMirror("async function');
  await key('ArrowDown', 'ArrowDown', 'ArrowDown');
  await type('x');
  await contains('}"), paragraph("x"))');
  await button('Convert to code').click();
  await expect(editor.locator('.cm-content').last()).toBeFocused();
  await contains('}"), codeMirror("x"))');
});

test('columns wrap both paragraphs, and change their count without nesting', async ({ page }) => {
  const { editor, key, press } = await openExample(page, 'extensions/columns');
  await key('ControlOrMeta+Shift+Home');
  await press('2 columns');
  await press('3 columns');
  expect((await jsonOf(editor)).content).toMatchObject([
    { type: 'columns', attrs: { count: 3 }, content: [{ type: 'paragraph' }, { type: 'paragraph' }] },
  ]);
});

test('cells are selected by dragging and merged, and a new table is filled with Tab', async ({ page }) => {
  const { editor, write, select, type, key, press, button } = await openExample(page, 'extensions/tables');
  await select('cells');
  await expect(button('New table')).toBeDisabled();
  await editor.getByText('Peas').hover();
  await page.mouse.down();
  await editor.getByText('March').hover();
  await page.mouse.up();
  await press('Merge cells');
  await expect(editor.locator('td[colspan="2"]')).toHaveText('PeasMarch');

  await write('');
  await press('New table');
  await type('a');
  await key('Tab');
  await type('b');
  await press('Add row');
  await expect(editor.locator('tr')).toHaveText(['ab', '', '']);
});

test("a row's handle shows a whole button that deletes it", async ({ page }) => {
  const { editor } = await openExample(page, 'extensions/react-tables');
  await editor.getByText('Peas').click();
  await editor.locator('tr', { hasText: 'Peas' }).locator('[data-controller-cell]').click();
  const remove = editor.locator('.remirror-table-delete-row-column-inner-button');
  await expect(remove).toBeInViewport({ ratio: 1 });
  await remove.click();
  await expect(editor.locator('tr')).toHaveText(['', 'CropSow', 'BeansMay']);
});

test('three hyphens and the button each make a rule', async ({ page }) => {
  const { type, press, contains } = await openExample(page, 'extensions/horizontal-rule');
  await type('\n---Third');
  await press('Insert a rule');
  await contains('line."), horizontalRule, paragraph("Third"), horizontalRule, paragraph)');
});

test('a hard break stays in its paragraph', async ({ page }) => {
  const { type, key, press, output } = await openExample(page, 'extensions/hard-break');
  await press('Line break');
  await type('Sunday');
  await key('Shift+Enter');
  await type('shut');
  await expect(output).toContainText('9 to 1<br>Sunday<br>shut</p>');
});

test('a paragraph is aligned and indented', async ({ page }) => {
  const { editor, press, button } = await openExample(page, 'extensions/node-formatting');
  await expect(button('Outdent')).toBeDisabled();
  await press('right');
  await press('Indent');
  await expect(editor.locator('p').last()).toHaveCSS('text-align', 'right');
  await expect(editor.locator('p').last()).toHaveCSS('margin-left', '20px');
});

test('a paragraph takes the direction of its text', async ({ page }) => {
  const { cursorAfter, type, output } = await openExample(page, 'extensions/bidi');
  await cursorAfter('morning.');
  await expect(output).toContainText('dir=ltr');
  await type('\nשלום');
  await expect(output).toContainText('dir=rtl');
});

test('the document keeps its title, and has a status', async ({ page }) => {
  const { editor, write, press, holds } = await openExample(page, 'extensions/doc');
  await press('Published');
  expect((await jsonOf(editor)).attrs.status).toBe('published');
  await write('');
  await holds('doc(heading, paragraph)');
});

test('a trailing paragraph follows a closing heading', async ({ page }) => {
  const { press, output } = await openExample(page, 'extensions/trailing-node');
  await press('Heading');
  await expect(output).toHaveText('<h3>Make this last line a heading.</h3><p></p>');
});

test('a picture has its description, is resized by its edge, and can be pasted', async ({ page }) => {
  const { editor, press } = await openExample(page, 'extensions/image');
  const hills = editor.getByRole('img', { name: 'Two green hills' });
  await hills.hover();
  const { x, y, width, height } = await hills.boundingBox();
  await page.mouse.move(x + width - 6, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 54, y + height / 2, { steps: 3 });
  await expect.poll(async () => (await hills.boundingBox()).width).toBeGreaterThan(width + 10);
  await page.mouse.up();

  await press('Insert a picture');
  await expect(hills).toHaveCount(2);
  await editor.evaluate((element) => {
    const clipboardData = new DataTransfer();
    const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    clipboardData.items.add(new File([drawing], 'mine.svg', { type: 'image/svg+xml' }));
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(editor.locator('img[alt="mine.svg"]')).toHaveCount(1);
});

test('an inserted frame is sandboxed and named', async ({ page }) => {
  const { editor, press } = await openExample(page, 'extensions/embed');
  await press('Insert a frame');
  await expect(editor.locator('iframe[sandbox="allow-scripts"][title="Embedded page"]')).toHaveCount(2);
});

test('emoji come from emoticons, shortcodes and the buttons, and not from prose', async ({ page }) => {
  const { type, write, press, holds, contains } = await openExample(page, 'extensions/emoji');
  await type(' :) :rocket:');
  await press('🎉 Party');
  await contains('alone. 🙂 🚀🎉"');
  await write('Meet at 10:30\n(see step 8) next, drive D: is full :)\n');
  await holds('doc(paragraph("Meet at 10:30"), paragraph("(see step 8) next, drive D: is full 🙂"), paragraph)');
});

test('a field is inserted, and Backspace removes it whole', async ({ page }) => {
  const { type, key, press, contains } = await openExample(page, 'extensions/mention-atom');
  await type(' ');
  await press('Order number');
  await contains('sent ", mentionAtom, " ")');
  await key('Backspace', 'Backspace');
  await contains('sent "))');
});

test('a React node view changes its attribute', async ({ page }) => {
  const { press, output } = await openExample(page, 'extensions/react-component');
  await press('2 votes');
  await expect(output).toContainText('data-tally="3"');
});
