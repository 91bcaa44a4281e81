import ts from 'typescript';
import { expect, test } from 'vitest';
import { Anchors } from './anchors.ts';
import { printDeclaration } from './declaration.ts';
import { toProse } from './prose.ts';

const addressOf = (name: string) => (name === 'Known' ? '/docs/api/core#known' : undefined);

test.each([
  ['See [[`Known`]] and [[Unknown]].', 'See [`Known`](/docs/api/core#known) and `Unknown`.'],
  ['```ts\nconst grid = [[a]];\n```', '```ts\nconst grid = [[a]];\n```'],
  ['See [here](https://example.org/a).', 'See [here (example.org)](https://example.org/a).'],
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

test('a value gets the plain anchor, and a name that two packages declare is not guessed', () => {
  const symbol = (name: string, kind: string) => ({ name, kind, members: [] });
  const anchors = new Anchors([
    { name: '@remirror/a', symbols: [symbol('Helper', 'type'), symbol('helper', 'function')] },
    { name: 'prosemirror-b', symbols: [symbol('helper', 'function')] },
  ]);
  expect(anchors.find('helper', '@remirror/a')).toBe('/docs/api/a#helper');
  expect(anchors.guess('Helper', 'prosemirror-b')).toBe('/docs/api/a#helper-1');
  expect(anchors.guess('helper', 'prosemirror-b')).toBe('/docs/api/b#helper');
  expect(anchors.guess('helper', 'remirror')).toBeUndefined();
});
