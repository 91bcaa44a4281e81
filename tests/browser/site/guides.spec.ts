import { openExample, test } from './driver.ts';
import { expect } from './fixture.ts';

test('a controlled editor refuses what is too long', async ({ page }) => {
  const { type, contains, editor } = await openExample(page, 'concepts/controlled');
  await type(' and to the point, always');
  await contains('doc(paragraph("A headline has to be short and to the po"))');
  await expect(editor).toHaveText('A headline has to be short and to the po');
});

test('a key binding leaves Enter to a list', async ({ page }) => {
  const { frame, type, key, contains } = await openExample(page, 'concepts/keymap');
  await key('Shift+Enter');
  await contains('doc(paragraph(hardBreak))');
  await key('Backspace');
  await type('Hello\n- a\nb');
  await expect(frame.locator('output')).toHaveText('Sent: Hello');
  await contains('doc(bulletList(listItem(paragraph("a")), listItem(paragraph("b"))))');
});

test('an extra attribute is set, and written as HTML', async ({ page }) => {
  const { frame } = await openExample(page, 'concepts/extra-attributes');
  await frame.getByRole('combobox').selectOption('French');
  await expect(frame.locator('output')).toHaveText('<p lang="en">Good morning.</p><p lang="fr">Bonjour.</p>');
});

test('replaced content can be undone, and a new document cannot', async ({ page }) => {
  const { button, press, contains } = await openExample(page, 'concepts/external-update');
  await press('Replace the content');
  await contains('Steps:');
  await press('Undo');
  await contains('My own words.');
  await press('Open as a new document');
  await contains('Steps:');
  await expect(button('Undo')).toBeDisabled();
});

test('focus selects, and blur leaves', async ({ page }) => {
  const focus = await openExample(page, 'concepts/focus');
  await focus.press('Second word');
  await focus.type('2');
  await focus.contains('doc(paragraph("One 2 three."))');

  const blur = await openExample(page, 'concepts/blur');
  await expect(blur.frame.locator('output')).toHaveText('Focused');
  await page.keyboard.press('Escape');
  await expect(blur.frame.locator('output')).toHaveText('Not focused');
});

test('the first editor makes a selected word bold, and takes only the words of a table', async ({ page }) => {
  const { select, press, paste, write, holds, contains } = await openExample(page, 'start/first-editor');
  await select('word');
  await press('Bold');
  await contains('"Select a ", bold("word")');
  await write('');
  await paste('<table><tr><td>Peas</td></tr></table>');
  await holds('doc(paragraph("Peas"))');
});

test('double brackets make a key', async ({ page }) => {
  const { type, contains } = await openExample(page, 'start/kbd');
  await type(' [[Esc]] now');
  await contains('press ", kbd("Esc"), " now"');
});
