// What the posts say of their examples.
import { openExample, test } from './driver.ts';
import { expect } from './fixture.ts';

test('undo restores an entity reference, and not an annotation', async ({ page }) => {
  const { frame } = await openExample(page, 'blog/annotations');
  for (const [button, annotations, references] of [
    ['Comment', 1, 1],
    ['Delete', 0, 0],
    ['Undo', 0, 1],
  ]) {
    await frame.getByRole('button', { name: button }).click();
    await expect(frame.locator('output')).toHaveText(`Annotations: ${annotations}. References: ${references}.`);
  }
});

test('a chain is one change', async ({ page }) => {
  const { frame, contains } = await openExample(page, 'blog/chains');
  await frame.getByRole('button', { name: 'Three commands' }).click();
  await frame.getByRole('button', { name: 'One chain' }).click();
  await contains('doc(paragraph("abcabc"))');
  await expect(frame.locator('output')).toHaveText('Changes heard: 4');
});

test('a block moves with its cursor, and stops at the top', async ({ page }) => {
  const { type, contains } = await openExample(page, 'blog/move-block');
  for (const arrow of ['Up', 'Up', 'Down', 'Up']) await page.keyboard.press(`Alt+Arrow${arrow}`);
  await type('!');
  await contains('doc(paragraph("First!"), paragraph("Second"), blockquote(paragraph("Third")))');
});

test('a node view edits its content and its attribute', async ({ page }) => {
  const { frame, type } = await openExample(page, 'blog/step-card');
  await frame.getByRole('textbox').getByText('Warm the oven.').click();
  await page.keyboard.press('End');
  await type(' Wait.');
  await frame.getByRole('button', { name: 'Done' }).click();
  await expect(frame.locator('output')).toHaveText(
    '<div data-step="done"><div><p>Warm the oven. Wait.</p></div></div>',
  );
});

test('a selector renders only when its value changes', async ({ page }) => {
  const { frame, type } = await openExample(page, 'blog/selectors');
  await type('one line\nand another');
  await expect(frame.locator('output')).toHaveText([/Blocks: 2. Renders: \d\d\./, 'Selector. Blocks: 2. Renders: 2.']);
});

test('a narrower positioner measures less, and ends at the same height', async ({ page }) => {
  const { frame, editor, type } = await openExample(page, 'blog/positioner-runs');
  await type('one line\nand another');
  await expect(frame.locator('output')).toHaveText([/○ Measurements: \d\d$/, /● Measurements: \d$/]);
  const top = async (text: string) => (await editor.getByText(text).boundingBox())?.y;
  expect(await top('●')).toBe(await top('○'));
  expect(await top('●')).toBeGreaterThan(await top('one line'));
});

test('two tabs share a document, a latecomer catches up, and either may leave', async ({ page, context }) => {
  const first = await openExample(page, 'blog/tabs');
  await first.type('Hello');
  const second = await openExample(await context.newPage(), 'blog/tabs');
  await second.contains('doc(paragraph("Hello"))');
  await second.editor.press('End');
  await second.type(' back');
  await first.contains('doc(paragraph("Hello back"))');

  await page.getByRole('link', { name: /Older post/ }).click();
  await expect(first.frame).toHaveCount(0);
  await second.type('!');
  await second.contains('doc(paragraph("Hello back!"))');
});

test('the slash menu replaces its query with a block', async ({ page }) => {
  const { frame, type, contains } = await openExample(page, 'blog/slash-menu');
  await type('/');
  await expect(frame.getByRole('option')).toHaveText(['Heading', 'List', 'Quote']);
  await page.keyboard.press('Escape');
  await expect(frame.getByRole('option')).toHaveCount(0);
  await type('q');
  await expect(frame.getByRole('option')).toHaveText(['Quote']);
  await type('\nand/or');
  await contains('doc(blockquote(paragraph("and/or")))');
  await type('\n\n/');
  await page.keyboard.press('ArrowDown');
  await type('\nitem');
  await contains('bulletList(listItem(paragraph("item"))))');
});

test('the block at the cursor is decorated', async ({ page }) => {
  const { editor } = await openExample(page, 'blog/current-block');
  await editor.getByText('The others').click();
  await expect(editor.locator('.current-block')).toHaveText('The others step back.');
  await expect(editor.locator('p').first()).toHaveCSS('opacity', '0.45');
  await page.getByRole('heading', { level: 1 }).click();
  await expect(editor.locator('p').first()).toHaveCSS('opacity', '1');
  await editor.focus();
  await page.keyboard.press('ControlOrMeta+a');
  await expect(editor.locator('.current-block')).toHaveCount(0);
});
