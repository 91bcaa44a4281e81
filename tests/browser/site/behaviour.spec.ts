// The extensions that add nothing to the schema. Each test does what its page and the example's own text invite.
import { openExample, test } from './driver.ts';
import { expect } from './fixture.ts';

test('typing goes on after Undo, and Redo brings the text back', async ({ page }) => {
  const { type, press, contains } = await openExample(page, 'extensions/history');
  await type(' One');
  // The pause that the sample asks for.
  await page.waitForTimeout(1000);
  await type(' two');
  await press('Undo (2)');
  await press('Redo (1)');
  await press('Undo (2)');
  await type(' a b');
  await contains('"Type, pause for a second, then type again. One a b"');
});

test('find counts from the start, follows edits, steps and replaces', async ({ page }) => {
  const { frame, editor, type, press, button, output } = await openExample(page, 'extensions/find');
  await expect(output).toHaveText('3 found');
  await type(' A ferry.');
  await expect(output).toHaveText('4 found');
  await press('Next');
  await press('Next');
  await type('bus');
  await press('Replace all with “boat”');
  await expect(editor).toHaveText(/^The boat .* later bus .* last boat .* A boat\.$/);
  await expect(button('Next')).toBeDisabled();
  await frame.getByLabel('Find').fill('boat');
  await expect(output).toHaveText('3 found');
});

test('whitespace that is switched off stays off while typing', async ({ page }) => {
  const { editor, type, press } = await openExample(page, 'extensions/whitespace');
  await press('Show whitespace');
  await type('a b');
  await expect(editor.locator('.whitespace')).toHaveCount(0);
  await press('Show whitespace');
  await expect(editor.locator('p').last().locator('.whitespace--s')).toHaveCount(1);
});

test('sequences become symbols, Backspace restores one, and dates and flags stay', async ({ page }) => {
  const { type, key, contains } = await openExample(page, 'extensions/shortcuts');
  await type('\na -- b... -> 1/2 (c)');
  await key('Backspace');
  await type(' 1/25 11/2 --force');
  await contains('paragraph("a — b… → ½ (c) 1/25 11/2 --force")');
});

test('the Markdown follows the text', async ({ page }) => {
  const { type, output } = await openExample(page, 'extensions/markdown');
  await type(' **Now**');
  await expect(output).toContainText('*Markdown* change. **Now**');
});

test('a placeholder follows its prop, and goes when there is text', async ({ page }) => {
  const { frame, editor, write } = await openExample(page, 'extensions/placeholder');
  await frame.getByLabel('Replying').check();
  await expect(editor.locator('.remirror-is-empty')).toHaveAttribute('data-placeholder', 'Write a reply…');
  await write('Yes');
  await expect(editor.locator('.remirror-is-empty')).toHaveCount(0);
});

test('a menu with a background appears at the selection', async ({ page }) => {
  const { frame, select, press, contains } = await openExample(page, 'extensions/positioner');
  await expect(frame.getByRole('toolbar')).toHaveCount(0);
  await select('some');
  await expect(frame.getByRole('toolbar')).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await press('Bold');
  await contains('bold("some")');
  const { x } = await frame.getByRole('toolbar').boundingBox();
  await select('beside');
  await expect.poll(async () => (await frame.getByRole('toolbar').boundingBox()).x).toBeGreaterThan(x);
});

test('an event handler refuses letters', async ({ page }) => {
  const { type, holds } = await openExample(page, 'extensions/events');
  await type('A1 b2');
  await holds('doc(paragraph("1 2"))');
});

test('the gap between two rules takes a paragraph', async ({ page }) => {
  const { cursorAfter, key, type, output, contains } = await openExample(page, 'extensions/gap-cursor');
  await cursorAfter('Then type.');
  await key('ArrowDown', 'ArrowDown');
  await expect(output).toHaveText('Gap cursor: yes');
  await type('Here');
  await contains('horizontalRule, paragraph("Here"), horizontalRule');
});

test('a line shows where a dragged label will land', async ({ page }) => {
  const { frame, editor } = await openExample(page, 'extensions/drop-cursor');
  await frame.getByText('Drag me').hover();
  await page.mouse.down();
  for (const x of [30, 40]) await editor.getByText('The orange line').hover({ position: { x, y: 8 } });
  await expect(page.locator('.prosemirror-dropcursor-inline')).toHaveCSS('background-color', 'rgb(232, 89, 12)');
  await page.mouse.up();
  await expect(editor.locator('p').last()).toContainText('★');
});

const isPainted = (canvases) =>
  canvases.some((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));

test('typing throws hearts, which leave with the page', async ({ page }) => {
  const { type } = await openExample(page, 'extensions/epic-mode');
  await expect(async () => {
    await type('love');
    expect(await page.locator('canvas').evaluateAll(isPainted)).toBe(true);
  }).toPass();
  await page.getByRole('link', { name: 'Chat' }).first().click();
  await expect(page.locator('canvas')).toHaveCount(0);
});

test('no hearts fly for a reader who asks for reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { type, contains } = await openExample(page, 'extensions/epic-mode');
  await type('love');
  await contains('love');
  expect(await page.locator('canvas').evaluateAll(isPainted)).toBe(false);
  await page.emulateMedia({ reducedMotion: null });
});

test('an earlier commit is reverted while a later one stays', async ({ page }) => {
  const { type, press, button, contains } = await openExample(page, 'extensions/diff');
  await expect(button('Commit')).toBeDisabled();
  for (const text of [' One', ' Two']) {
    await type(text);
    await press('Commit');
  }
  await press('Revert “Change 1”');
  await contains('first commit. Two"');
});

test('steps reach the other editor through the authority, and are applied once', async ({ page }) => {
  const { frame, write, holds } = await openExample(page, 'extensions/collaboration');
  await write('Shared');
  await holds('doc(paragraph("Shared"))', frame.getByLabel('Second editor'));
  await holds('doc(paragraph("Shared"))');
  await frame.getByLabel('Second editor').press('End');
  await page.keyboard.type(' back');
  await holds('doc(paragraph("Shared back"))');
});

test('Yjs merges what both sides typed while disconnected', async ({ page }) => {
  const { frame, type, holds } = await openExample(page, 'extensions/yjs');
  const second = frame.getByLabel('Second editor');
  await type('b');
  await holds('doc(paragraph("b"))', second);
  await frame.getByLabel('Connected').uncheck();
  await frame.getByLabel('First editor').press('End');
  await type('c');
  await second.press('Home');
  await type('a');
  await holds('doc(paragraph("ab"))', second);
  await frame.getByLabel('Connected').check();
  await holds('doc(paragraph("abc"))', second);
  await holds('doc(paragraph("abc"))');
});
