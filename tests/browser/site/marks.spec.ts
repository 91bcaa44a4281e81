// Each test does what its page and the example's own text invite.
import { openExample, test } from './driver.ts';
import { expect } from './fixture.ts';

const TYPED_MARKS = [
  { example: 'extensions/bold', typed: '**a**', button: 'Bold', prose: '2**3**4, a ** b ** c' },
  {
    example: 'extensions/italic',
    typed: '_a_',
    button: 'Italic',
    prose: 'snake_case_name, 2*3*4, _site_name, *.js *.ts',
  },
  { example: 'extensions/strike', typed: '~a~', button: 'Strikethrough', prose: '~5 to ~10, ~/a ~/b' },
  { example: 'extensions/code', typed: '`a`', button: 'Code', prose: "it's 5 o'clock" },
];

for (const { example, typed, button, prose } of TYPED_MARKS) {
  const mark = example.split('/')[1];
  test(`${mark} is typed at the end of its sample, toggled, and leaves prose alone`, async ({ page }) => {
    const { editor, type, write, key, press, holds, contains } = await openExample(page, example);
    const sample = await editor.textContent();
    await type(` ${typed} b`);
    await contains(`${mark}("a"), " b"))`);
    await expect(editor).toHaveText(`${sample} a b`);

    await write(`${typed} b`);
    await key('ControlOrMeta+a');
    await press(button);
    await holds('doc(paragraph("a b"))');
    await write(prose);
    await holds(`doc(paragraph("${prose}"))`);
  });
}

test('code replaces bold, and then refuses it', async ({ page }) => {
  const { select, press, button, contains } = await openExample(page, 'extensions/code');
  await select('push');
  await press('Code');
  await contains(' you ", code("push")');
  await expect(button('Bold')).toBeDisabled();
});

test('underline is saved as <u>', async ({ page }) => {
  const { select, press, output } = await openExample(page, 'extensions/underline');
  await select('one');
  await press('Underline');
  await expect(output).toHaveText('<p>Sign <u>both</u> copies and keep <u>one</u>.</p>');
});

test('the 2 of CO2 is lowered', async ({ page }) => {
  const { cursorAfter, key, press, contains } = await openExample(page, 'extensions/sub');
  await cursorAfter('CO2');
  await key('Shift+ArrowLeft');
  await press('Subscript');
  await contains('in CO", sub("2"), " and');
});

test('superscript and subscript replace each other', async ({ page }) => {
  const { cursorAfter, key, press, contains } = await openExample(page, 'extensions/sup');
  await cursorAfter('m3');
  await key('Shift+ArrowLeft');
  await press('Subscript');
  await press('Superscript');
  await contains('3 m", sup("3"), "."');
});

const STYLES = [
  ['extensions/font-family', 'few', 'Mono', 'Default', 'font-family', /Courier New/],
  ['extensions/text-color', 'word', 'Red', 'No colour', 'color', 'rgb(201, 42, 42)'],
  ['extensions/text-highlight', 'pen', 'Green', 'Erase', 'background-color', 'rgba(64, 192, 87, 0.4)'],
  ['extensions/text-case', 'Select', 'small-caps', 'As typed', 'font-variant-caps', 'small-caps'],
] as const;

for (const [example, word, apply, clear, property, value] of STYLES) {
  test(`${example} styles a word, and clears it`, async ({ page }) => {
    const { editor, select, press, button } = await openExample(page, example);
    const styled = editor.getByText(word, { exact: true });
    await select(word);
    await expect(button(clear)).toBeDisabled();
    await press(apply);
    await expect(styled).toHaveCSS(property, value);
    await press(clear);
    await expect(styled).toHaveCount(0);
  });
}

test('the font size shown is the size that is typed', async ({ page }) => {
  const { editor, select, press, type, output } = await openExample(page, 'extensions/font-size');
  await press('Larger');
  await expect(output).toHaveText('18px');
  await press('Larger');
  await type('big');
  await expect(editor.getByText('big')).toHaveCSS('font-size', '20px');
  await press('Reset');
  await expect(output).toHaveText('16px');
  await select('larger');
  await press('Smaller');
  await expect(output).toHaveText('22px');
});

test('a typed address is linked, and the command links words and unlinks them', async ({ page }) => {
  const { editor, write, select, press, contains } = await openExample(page, 'extensions/link');
  await write('see example.org, https://web.dev/a. or notes.md');
  await contains('"see ", link("example.org"), ", ", link("https://web.dev/a"), ". or notes.md"');
  await expect(editor.locator('a').first()).toHaveAttribute('href', 'https://example.org');
  await select('see');
  await press('Link');
  await expect(editor.getByRole('link', { name: 'see' })).toHaveAttribute('href', 'https://example.com');
  await press('Unlink');
  await contains('paragraph("see ", link(');
});

test('text is one node for each run of marks', async ({ page }) => {
  const { select, press, output } = await openExample(page, 'extensions/text');
  await expect(output).toContainText('15: "three" bold');
  await select('three');
  await press('Bold');
  await expect(output).toHaveText('1: "One sentence, three text nodes."');
});

test('annotations overlap, move with the text, and can cover everything', async ({ page }) => {
  const { select, cursorAfter, key, press, type, output } = await openExample(page, 'extensions/annotation');
  await select('a phrase');
  await press('Annotate');
  await cursorAfter('Sel');
  await type('xx');
  await expect(output).toHaveText('10–18 a phrase');
  await key('ControlOrMeta+a');
  await press('Annotate');
  await expect(output).toContainText('1–87 Selxxect a phrase');
  await press('Remove');
  await expect(output).toHaveText('No annotations');
});

test('an entity reference is saved in the HTML, and removed', async ({ page }) => {
  const { select, cursorAfter, press, output } = await openExample(page, 'extensions/entity-reference');
  await select('more text');
  await press('Mark');
  await expect(output).toContainText(/data-entity-reference="[^"]+">more text</);
  await cursorAfter('the first');
  await press('Unmark');
  await expect(output).toContainText('due on the first of the month.');
});

test('a hashtag becomes a mention at the next space', async ({ page }) => {
  const { type, output } = await openExample(page, 'extensions/mention');
  await type(' #peas too');
  await expect(output).toHaveText('Tags: garden, peas');
});
