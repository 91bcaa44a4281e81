import remarkDirective from 'remark-directive';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { remarkLeanGfm } from './gfm.ts';
import { remarkMdx } from './parse.ts';
import { parseAroundPlainBlocks } from './plain-blocks.ts';

const markdown = unified().use(remarkParse).use(remarkLeanGfm).use(remarkDirective);
const dialects = { md: markdown, mdx: markdown().use(remarkMdx) };
const withOffsets = (tree) =>
  JSON.parse(JSON.stringify(tree, (key, value) => (key === 'line' || key === 'column' ? undefined : value)));

const PLAIN = `# A title

Text with \`code\`, **strong _and more_ words**, *one* snake_case & a [\`link\`](../a.md#b): "so".
A second line.

## Without a gap
- One
- **Two**: more

\`\`\`js title="a.js"
if (a) {

  b();
}
\`\`\`

3. Three
4. Four

| Name | Use |
| :-- | --: |
| \`a\` |  |
`;

/** Makes pages that are nearly plain, so that they lie on both sides of each rule. */
function* nearlyPlainPages(count, seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (list) => list[below(list.length)];
  const blocks = [...PLAIN.split(/\n\n(?! )/), '* a', '~~~\n~~~', '|a|\n|-|', '_a_ (**b**)', 'a', '## a', '1. a'];
  const around = [
    ':::note',
    ':::',
    '<A>',
    '</A>',
    '{',
    '}',
    '<!--',
    '-->',
    '> a',
    '  a',
    '[a]: b',
    '[^a]: b',
    '<pre>',
    '- ```',
    '> ~~~',
    '- a\n  - b',
    '1. :::a',
    ' :::a',
    ' <A>',
    '[^a]: ```',
    '<div>',
    'a\n===',
  ];
  const signs = [
    ...'\\`*_[]()<>{}~@&:!|#-+=.^"\' \t\n1aé。😀\u00a0\u2028',
    '\n\n',
    '**',
    '```',
    '  ',
    'www.',
    '://',
    '&amp;',
  ];
  for (let n = 0; n < count; n++) {
    let text = Array.from(
      { length: 1 + below(4) },
      () => pick(below(3) ? blocks : around) + pick(['\n\n', '\n\n', '\n']),
    ).join('');
    for (let edits = below(4); edits > 0; edits--) {
      const at = below(text.length);
      text = text.slice(0, at) + (below(4) ? pick(signs) : '') + text.slice(at + below(3));
    }
    yield text;
  }
}

describe.each(Object.entries(dialects))('in %s', (_, processor) => {
  const parse = (text) => processor.parse(text);

  test('a plain page needs no parser', () => {
    expect(withOffsets(parseAroundPlainBlocks(PLAIN, () => expect.unreachable()))).toEqual(withOffsets(parse(PLAIN)));
  });

  test('the parser reads only what is not plain', () => {
    const text = `${PLAIN}\n:::note\n\nPlain too.\n\n:::\n\n> A quote\n`;
    const given = [];
    const tree = parseAroundPlainBlocks(text, (rest) => given.push(rest) && parse(rest));
    expect(given.map((rest) => rest.split(/\s+/).join(' '))).toEqual(['# # :::note # ::: > A quote ']);
    expect(withOffsets(tree)).toEqual(withOffsets(parse(text)));
    expect(tree.children.at(-1)).toEqual(parse(text).children.at(-1));
  });

  test.each(['- ```\n\nOne\ntwo\n', ' :::note\n\n```\n  a\n```\n', '{\n\nOne\n\n}\n', '- a\n  b\n\n- c\n'])(
    'the blocks around plain ones count in %j',
    (text) => expect(withOffsets(parseAroundPlainBlocks(text, parse) ?? parse(text))).toEqual(withOffsets(parse(text))),
  );

  test("random pages get remark's own nodes", () => {
    const count = 1500;
    let read = 0;
    for (const text of nearlyPlainPages(count, Number(process.env.OCTAVO_SEED ?? 1))) {
      const tree = parseAroundPlainBlocks(text, parse);
      if (!tree) continue;
      read++;
      expect(withOffsets(tree), JSON.stringify(text)).toEqual(withOffsets(parse(text)));
    }
    expect(read).toBeGreaterThan(count / 3);
  });
});
