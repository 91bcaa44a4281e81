import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { repository } from '../support/sites.ts';

const SPOKEN = /^(alt|title|placeholder|label|aria-(label|(role)?description|valuetext))$/;

/** The words that a component shows as they stand in its source. The names of keys are the same in any language. */
function fixedWords(source: string) {
  const found: string[] = [];
  function visit(node: ts.Node, isShown: boolean) {
    if (ts.isJsxElement(node) && node.openingElement.tagName.getText() === 'kbd') return;
    if (ts.isJsxText(node) || (isShown && (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)))) {
      if (/[a-z]{2}/i.test(node.text.replace(/&\w+;/g, ''))) found.push(node.text.trim());
    }
    ts.forEachChild(node, (child) => {
      if (ts.isJsxAttribute(node)) visit(child, SPOKEN.test(node.name.getText()));
      else if (ts.isJsxElement(node) || ts.isJsxFragment(node)) visit(child, ts.isJsxExpression(child));
      else if (ts.isConditionalExpression(node)) visit(child, isShown && child !== node.condition);
      else if (ts.isBinaryExpression(node)) visit(child, isShown && child === node.right);
      else
        visit(child, isShown && (ts.isJsxExpression(node) || ts.isTemplateExpression(node) || ts.isTemplateSpan(node)));
    });
  }
  visit(ts.createSourceFile('part.tsx', source, ts.ScriptTarget.Latest, true), false);
  return found;
}

test('fixed words are told from messages and class names', () => {
  const source = `<a className="link" title={a ?? 'One'} aria-label={t('id', 'English')}>Two {b === 'c' ? 'Three' : d}</a>`;
  expect(fixedWords(source)).toEqual(['One', 'Two', 'Three']);
});

// The browser test with a made-up locale sees only the components and states that its site has.
test.each(['theme', 'search', 'layout'])('the components of @octavo/%s take their words from the catalogue', (name) => {
  const dir = join(repository, 'packages', name, 'src');
  const files = readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test)\.tsx$/.test(file),
  );
  expect(files).not.toEqual([]);
  const words = files.flatMap((file) =>
    fixedWords(readFileSync(join(dir, file), 'utf8')).map((text) => `${file}: ${text}`),
  );
  expect(words).toEqual([]);
});
