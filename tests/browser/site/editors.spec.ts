import { expect, jsonOf, openEditor, test } from './fixture.ts';

test('the home editor', async ({ page }) => {
  const { frame, type, press, holds } = await openEditor(page, '/', 'home/editor');
  await type(' go ');
  await press('Bold');
  await type('on');
  await holds('paragraph("Your turn: go ", bold("on"))');
  await expect(frame.locator('output')).toContainText('<strong>on</strong>');
});

test('the rich-text showcase', async ({ page }) => {
  const { frame, editor, type, press, holds } = await openEditor(page, '/docs/showcase/richtext', 'showcase/richtext');
  await holds('taskList(taskListItem(');
  await type('\nRisks');
  await frame.getByLabel('Block type').selectOption('Heading 3');
  await expect(editor).toBeFocused();
  await holds('paragraph("Notes go here."), heading("Risks")');

  await type('\n');
  await press('Table');
  await type('Owner');
  await press('Add row');
  await holds('table(tableRow(tableHeaderCell(paragraph("Owner"))');
  expect((await jsonOf(editor)).content.find((node) => node.type === 'table').content).toHaveLength(3);
});

test('the Markdown showcase', async ({ page }) => {
  const { frame, type, press, holds } = await openEditor(page, '/docs/showcase/markdown', 'showcase/markdown');
  await type('\n10 g ');
  await press('Italic');
  await type('salt');
  await holds('listItem(paragraph("350 g water")), listItem(paragraph("10 g ", italic("salt"))))');
  await expect(frame.locator('output')).toContainText(/## Sourdough[\s\S]*\*\s+10 g _salt_/);
});

test('the social showcase', async ({ page }) => {
  const { frame, editor, type, press, holds } = await openEditor(page, '/docs/showcase/social', 'showcase/social');
  await type('Thanks @d');
  await expect(frame.getByRole('option')).toHaveText(['@design', '@docs']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await type(':rocket');
  await frame.getByRole('option', { name: '🚀 rocket' }).click();
  await press('Celebrate');

  await holds('doc(paragraph("Thanks ", mentionAtom, " 🚀🎉"))');
  expect((await jsonOf(editor)).content[0].content[1].attrs).toMatchObject({ id: 'docs', name: 'team' });
  await expect(frame.locator('output')).toHaveText('125 characters left');
});

test('a controlled editor refuses what is too long', async ({ page }) => {
  const { type, holds, editor } = await openEditor(page, '/docs/controlled-editor', 'concepts/controlled');
  await type(' and to the point, always');
  await holds('doc(paragraph("A headline has to be short and to the po"))');
  await expect(editor).toHaveText('A headline has to be short and to the po');
});

test('a key binding leaves Enter to a list', async ({ page }) => {
  const { frame, type, holds } = await openEditor(page, '/docs/concepts/keymap', 'concepts/keymap');
  await type('Hello\n- a\nb');
  await expect(frame.locator('output')).toHaveText('Sent: Hello');
  await holds('doc(bulletList(listItem(paragraph("a")), listItem(paragraph("b"))))');
});

test('an extra attribute is set, and written as HTML', async ({ page }) => {
  const { frame } = await openEditor(page, '/docs/concepts/extra-attributes', 'concepts/extra-attributes');
  await frame.getByRole('combobox').selectOption('French');
  await expect(frame.locator('output')).toHaveText('<p lang="en">Good morning.</p><p lang="fr">Bonjour.</p>');
});

test('replaced content can be undone, and a new document cannot', async ({ page }) => {
  const { frame, holds } = await openEditor(
    page,
    '/docs/advanced/updating-editor-externally',
    'concepts/external-update',
  );
  const click = (name: string) => frame.getByRole('button', { name }).click();
  await click('Replace the content');
  await holds('Steps:');
  await click('Undo');
  await holds('My own words.');
  await click('Open as a new document');
  await click('Undo');
  await holds('Steps:');
});

test('focus selects, and blur leaves', async ({ page }) => {
  const focus = await openEditor(page, '/docs/commands/focus', 'concepts/focus');
  await focus.press('Second word');
  await focus.type('2');
  await focus.holds('doc(paragraph("One 2 three."))');

  const blur = await openEditor(page, '/docs/commands/blur', 'concepts/blur');
  await expect(blur.frame.locator('output')).toHaveText('Focused');
  await page.keyboard.press('Escape');
  await expect(blur.frame.locator('output')).toHaveText('Not focused');
});
