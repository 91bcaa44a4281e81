import { openExample, test } from './driver.ts';
import { documentOf, expect, jsonOf } from './fixture.ts';
import { ordinaryProse } from './prose.ts';

const SHOWCASES = ['home/editor', 'showcase/richtext', 'showcase/markdown', 'showcase/social'];

for (const [index, name] of SHOWCASES.entries()) {
  test(`${name} reads back ordinary prose as it was typed`, async ({ page }) => {
    const { editor, write } = await openExample(page, name);
    const lines = ordinaryProse(index + 1);
    await write(`${lines.join('\n')}\n`);

    const blocks = (await jsonOf(editor)).content;
    expect(blocks.map(({ content = [] }) => content.map(({ text }) => text).join(''))).toEqual([...lines, '']);
    expect(await documentOf(editor)).not.toMatch(/\b(bold|italic|strike|code)\(/);
  });
}

test('the home editor formats, and shows its HTML highlighted', async ({ page }) => {
  const { type, press, select, contains, output } = await openExample(page, 'home/editor');
  await type(' go ');
  await press('Bold');
  await type('on\n- milk');
  await contains('paragraph("Your turn: go ", bold("on")), bulletList(listItem(paragraph("milk")))');
  await select('word');
  await press('Italic');
  await expect(output).toContainText('<em>word</em>');
  await expect(output.getByText('<em>')).not.toHaveCSS(
    'color',
    await output.locator('code').evaluate((code) => getComputedStyle(code).color),
  );
});

test('the rich-text showcase has block types, undo, tasks and tables', async ({ page }) => {
  const { frame, editor, type, key, cursorAfter, press, button, contains } = await openExample(
    page,
    'showcase/richtext',
  );
  await type('\nRisks');
  await frame.getByLabel('Block type').selectOption('Heading 3');
  await expect(editor).toBeFocused();
  await contains('paragraph("Notes go here."), heading("Risks")');

  await type('\n');
  await press('Table');
  for (const text of 'abcdefg') {
    await type(text);
    await key('Tab');
  }
  await expect(editor.locator('tr')).toHaveText(['abc', 'def', 'g']);
  await press('Delete table');
  await press('Undo');
  await press('Redo');
  await type('x y');
  await contains('heading("Risks"), paragraph("x y")');

  await editor.getByRole('checkbox').last().check();
  expect((await jsonOf(editor)).content[1].content[1].attrs.checked).toBe(true);

  await expect(button('Bold').locator('..')).toHaveAttribute('title', /^Bold \(.+\+B\)$/);
  await cursorAfter('x y');
  await key('Shift+Tab');
  await expect(button('Undo')).toBeFocused();
  await key('ArrowRight');
  await expect(frame.getByLabel('Block type')).toBeFocused();
});

test('the rich-text showcase makes, edits and removes links', async ({ page }) => {
  const { frame, editor, type, key, select, cursorAfter, press, button } = await openExample(page, 'showcase/richtext');
  await type(' https://web.dev/a ');
  await expect(editor.getByRole('link', { name: 'web.dev' })).toHaveAttribute('href', 'https://web.dev/a');
  await type('(see https://web.dev/b_(c)) (https://web.dev/d). ');
  await expect(editor.getByRole('link', { name: /dev\/[bd]/ })).toHaveText([
    'https://web.dev/b_(c)',
    'https://web.dev/d',
  ]);

  const notes = editor.getByRole('link', { name: 'Notes' });
  await select('Notes');
  await key('ControlOrMeta+k');
  await expect(frame.getByLabel('Address')).toBeFocused();
  await type('javascript:alert(1)');
  await expect(button('Apply')).toBeDisabled();
  await frame.getByLabel('Address').fill('example.org/a');
  await key('Enter');
  await expect(notes).toHaveAttribute('href', 'https://example.org/a');
  await expect(editor).toBeFocused();

  await cursorAfter('No');
  await button('Edit the link').click();
  await type('me@example.org\n');
  await expect(notes).toHaveAttribute('href', 'mailto:me@example.org');
  await press('Remove the link');
  await expect(notes).toHaveCount(0);
});

test('the link form comes into view below a long document', async ({ page }) => {
  const { frame, paste, cursorAfter, key } = await openExample(page, 'showcase/richtext');
  await paste('<p>More</p>'.repeat(20));
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  await cursorAfter('the style');
  await key('ControlOrMeta+k');
  await expect(frame.getByLabel('Address')).toBeInViewport();
});

for (const name of ['home/editor', 'showcase/richtext']) {
  test(`each shortcut that ${name} names does what its button does`, async ({ page }) => {
    const { frame, editor, write, select, key, press, holds } = await openExample(page, name);
    const shortcuts = await frame
      .locator('[aria-keyshortcuts]')
      .evaluateAll((buttons) => buttons.map((button) => [button.ariaLabel, button.ariaKeyShortcuts]));
    expect(shortcuts.length).toBeGreaterThan(5);

    await write('ab');
    await select('ab');
    for (const [label, keys] of shortcuts.filter(([label]) => !/^(Undo|Redo|Link)$/.test(label))) {
      await press(label);
      const formatted = await documentOf(editor);
      await press(label);
      expect(await documentOf(editor), label).not.toBe(formatted);
      await key(keys.replace(/[A-Z]$/, (letter) => letter.toLowerCase()));
      await holds(formatted);
      await press(label);
    }
  });
}

test('a pasted web page keeps its structure, and loses what is unsafe', async ({ page }) => {
  const { write, paste, holds } = await openExample(page, 'showcase/richtext');
  await write('');
  await paste(
    '<h2 style="color:red">Tides</h2><p>2 * 3 * 4, ~5 to ~10, <a href="https://example.org"><b>bold</b></a> ' +
      '<a href="javascript:alert(1)">trap</a></p><iframe src="about:blank"></iframe><ol><li>low</li></ol>' +
      '<table><tr><td>6:10</td></tr></table><p>End</p>',
  );
  await holds(
    'doc(heading("Tides"), paragraph("2 * 3 * 4, ~5 to ~10, ", link(bold("bold")), " trap"), ' +
      'orderedList(listItem(paragraph("low"))), table(tableRow(tableCell(paragraph("6:10")))), paragraph("End"))',
  );
});

test("the Markdown showcase's output reads back as the same document", async ({ page }) => {
  const { frame, editor, type, key, select, cursorAfter, press, output, holds } = await openExample(
    page,
    'showcase/markdown',
  );
  for (const [text, mark] of [
    ['tart', 'Italic'],
    ['urs', 'Italic'],
    [' ahead', 'Italic'],
    ['g f', 'Bold'],
    ['350', 'Code'],
  ]) {
    await select(text);
    await press(mark);
  }
  await cursorAfter('water');
  await type(`\nwarm`);
  await key('Tab');
  await type(`\n\n\n1. first\n\n> quoted`);
  await key('Shift+Enter');
  await type(`# 1. not a list\n\n---${ordinaryProse(5).slice(0, 4).join(' ')} <b>x</b> &amp; [a](b)\n\`\`\`js a\n\nb`);
  await expect(output).toContainText('Feed the s*tart*er');
  await key('ArrowDown');
  await type('End');
  await expect(output).toContainText('b ``` End');

  const written = await jsonOf(editor);
  const markdown = await output.textContent();
  await frame.getByLabel('Edit the source').check();
  await frame.getByLabel('Markdown').fill('Other');
  await holds('doc(paragraph("Other"))');
  await frame.getByLabel('Markdown').fill(markdown);
  // Markdown does not record whether a link was made by typing.
  const comparable = (json) => JSON.parse(JSON.stringify(json, (name, value) => (name === 'auto' ? undefined : value)));
  expect(comparable(await jsonOf(editor))).toEqual(comparable(written));
  expect(await documentOf(editor)).toMatch(
    /bulletList.*bulletList.*orderedList.*blockquote.*hardBreak.*horizontalRule.*codeBlock/,
  );

  await frame.getByLabel('Markdown').fill('3. third');
  await frame.getByLabel('Edit the source').uncheck();
  await expect(output).toHaveText('3. third');
});

test('the social showcase mentions, suggests, counts and posts', async ({ page }) => {
  const { frame, editor, options, type, write, key, press, button, holds, output } = await openExample(
    page,
    'showcase/social',
  );
  await type('Thanks @D');
  await expect(options).toHaveText(['@design', '@docs']);
  await key('ArrowDown', 'Enter');
  await type('#r');
  await expect(options).toHaveText(['#release']);
  await type('\n:rocket');
  await expect(options.first()).toHaveText('🚀 rocket');
  await key('Enter');
  await press('Celebrate');
  await holds('doc(paragraph("Thanks ", mentionAtom, " ", mentionAtom, " 🚀🎉"))');
  expect((await jsonOf(editor)).content[0].content[1].attrs).toMatchObject({ id: 'docs', name: 'team' });
  await expect(output).toHaveText('116 characters left');
  await press('Post');
  await expect(frame.getByLabel('Posted')).toHaveText('Thanks @docs #release 🚀🎉');
  await holds('doc(paragraph)');

  for (const query of [':face', '@d', '#b']) {
    await write(query);
    await expect(options.first()).toBeVisible();
    await key('Escape');
    await expect(options).toHaveCount(0);
    await key('Enter');
    await holds(`doc(paragraph("${query}"), paragraph)`);
  }

  await write('');
  await page.keyboard.insertText('👨‍👩‍👧‍👦');
  await expect(output).toHaveText('139 characters left');
  await page.keyboard.insertText('x'.repeat(141));
  await expect(output).toHaveText('2 too many');
  await expect(button('Post')).toBeDisabled();
});

test('a suggestion menu lies above the source below its frame', async ({ page }) => {
  const { options, type, holds } = await openExample(page, 'showcase/social');
  await type(':face');
  const [emoji] = (await options.nth(4).textContent()).split(' ');
  await options.nth(5).click({ trial: true });
  await options.nth(4).click();
  await holds(`doc(paragraph("${emoji}"))`);
});
