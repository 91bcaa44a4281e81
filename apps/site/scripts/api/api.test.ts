import ts from 'typescript';
import { expect, test } from 'vitest';
import { printDeclaration } from './declaration.ts';
import { outlineOf } from './outline.ts';
import { memberPage, overviewPage } from './package-page.ts';
import { firstSentence, toProse } from './prose.ts';
import { highlight } from './signature.ts';
import { SymbolIndex } from './symbol-index.ts';

const addressOf = (name: string) => (name === 'Known' ? '/docs/api/core#known' : undefined);

test.each([
  ['See [[`Known`]] and [[Unknown]].', 'See [`Known`](/docs/api/core#known) and `Unknown`.'],
  ['```ts\nconst grid = [[a]];\n```', '```ts\nconst grid = [[a]];\n```'],
  ['See [here](https://example.org/a).', 'See [here (example.org)](https://example.org/a).'],
  ['See [[``Known.member`]].', 'See [`Known.member`](/docs/api/core#known).'],
  ["Its name.\r\n\r\n'@defaultValue 'a'", "Its name.\n\n**Default:** `'a'`"],
  ['Resizes.\n@defaultValue: false', 'Resizes.\n\n**Default:** `false`'],
  ['Checks.\n\n**Returns:** ', 'Checks.'],
  ['## Usage', '**Usage**'],
  ['Wraps it in a <div>.', 'Wraps it in a \\<div>.'],
  ['An icon. ![icon](https://example.org/a.svg)', 'An icon.'],
  ['[near](../a.md), [far](https://example.org)', 'near, [far](https://example.org)'],
])('makes the comment %j fit for a page', (comment, prose) => {
  expect(toProse(comment, addressOf)).toBe(prose);
});

test.each([
  ['export declare class A<T = {}> extends B<T> { /** x */ m(): { a: 1 }; }', 'class A<T = {}> extends B<T>'],
  ['interface Empty {}', 'interface Empty'],
  [
    'declare function find(theDocumentToSearch: Node, thePredicateToApply: Test, deep?: boolean): Node[];',
    'function find(\n  theDocumentToSearch: Node,\n  thePredicateToApply: Test,\n  deep?: boolean,\n): Node[]',
  ],
])('prints %j', (source, printed) => {
  const [statement] = ts.createSourceFile('a.d.ts', source, ts.ScriptTarget.Latest, true).statements;
  expect(printDeclaration(statement)).toBe(printed);
});

test.each([
  ['Finds a node,\ne.g. a `table`. Then stops.', 'Finds a node, e.g. a `table`.'],
  ['Like [[Known]], see [this page](https://example.org)\n\nMore.', 'Like `Known`, see this page'],
  ['```ts\na.\n```', ''],
])('sums up %j', (comment, sentence) => {
  expect(firstSentence(comment)).toBe(sentence);
});

test('a signature is highlighted and escaped, and only its types are linked', () => {
  expect(highlight("find(type: Known<'<a>'>, Known?: 1): void", addressOf)).toBe(
    '<span class="tf">find</span>(type: <a class="tt" href="/docs/api/core#known">Known</a>&lt;<span class="ts">\'&lt;a&gt;\'</span>&gt;, Known?: <span class="tn">1</span>): <span class="tt">void</span>',
  );
});

const symbol = (name: string, kind: string, more = {}) => ({
  ...{ name, kind, declaration: '', comment: '', entry: '@remirror/core', members: [], uses: [] },
  ...more,
});
const outline = (name: string, symbols) => outlineOf({ name, symbols, icons: {}, reexports: [] });

test('a value gets the plain anchor, and a name that two packages declare is not guessed', () => {
  const index = new SymbolIndex([
    outline('@remirror/a', [symbol('Helper', 'type'), symbol('helper', 'function')]),
    outline('prosemirror-b', [symbol('helper', 'function')]),
  ]);
  expect(index.find('helper', '@remirror/a').address).toBe('/docs/api/a#helper');
  expect(index.guess('Helper', 'prosemirror-b').address).toBe('/docs/api/a#helper-1');
  expect(index.guess('helper', 'prosemirror-b').address).toBe('/docs/api/b#helper');
  expect(index.guess('helper', 'remirror')).toBeUndefined();
});

test('a large package is cut into pages, and its overview keeps every id', () => {
  const member = (name: string, comment = '') => ({ name, declaration: `${name}?: boolean`, comment });
  const members = Array.from({ length: 15 }, (_, number) => member(`m${number}`));
  const core = outline('@remirror/core', [
    symbol('BigExtension', 'class', { members }),
    symbol('BigOptions', 'interface', { members: [member('wide', 'Fills the row.\n\n**Default:** `true`')] }),
    ...['add', 'bind', 'cut', 'drop'].map((name) => symbol(name, 'function', { comment: 'word '.repeat(1000) })),
    symbol('add', 'function', { entry: '@remirror/core/add' }),
  ]);
  expect(core.pages.map(({ slug, symbols }) => `${slug}: ${symbols.map(({ name }) => name)}`)).toEqual([
    'big-extension: BigExtension,BigOptions',
    'functions-a-b: add,bind',
    'functions-c-d: cut,drop',
  ]);

  const index = new SymbolIndex([core]);
  const overview = overviewPage(core, index, [], { toDocs: '', position: 1 });
  for (const id of core.ids.values()) expect(overview).toContain(`<span id="${id}"`);
  expect(overview).toContain('<span id="add-1" data-to="add">');
  expect(memberPage(core.pages[0], core, index)).toMatch(
    /### wide \{#bigoptions-wide\}.*boolean.*Fills the row\.\s*<\/td><td>\s*`true`/s,
  );
});
