import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileSync } from '@mdx-js/mdx';
import { parse, parseFragment } from 'parse5';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { beforeAll, expect, test } from 'vitest';
import { attribute, findByClass } from '../support/html.ts';
import { buildSite, parseTxtar, repository, writeSite } from '../support/sites.ts';

const files = parseTxtar(readFileSync(new URL('fixtures.txtar', import.meta.url), 'utf8'));
const pages = Object.keys(files).flatMap((name) => /^docs\/([^_].*)\.mdx$/.exec(name)?.[1] ?? []);

let built: string;
let reference: string;

beforeAll(() => {
  built = buildSite(writeSite(files), '--strict');
  const modules = Object.entries(files).map(([name, text]) =>
    name.endsWith('.mdx') ? [`${name}.js`, String(compileSync(text.replaceAll(".mdx'", ".mdx.js'")))] : [name, text],
  );
  reference = writeSite({ ...Object.fromEntries(modules), 'package.json': '{"type": "module"}' });
  symlinkSync(join(repository, 'tests/node_modules'), join(reference, 'node_modules'), 'junction');
});

/** Writes the children of a node as HTML, without what only serves hydration. */
function markup(parent) {
  const parts = parent.childNodes.map((node) => {
    if (!node.tagName) return node.value ?? '';
    if (attribute(node, 'style') === 'display:contents') return markup(node);
    const attributes = node.attrs
      .filter(({ name }) => name !== 'data-oc-html')
      .map(({ name, value }) => ` ${name}="${value}"`);
    return `<${node.tagName}${attributes.sort().join('')}>${markup(node)}</${node.tagName}>`;
  });
  return parts.join('');
}

const withoutLayout = (html) => html.replace(/(?<=>|^)\n+|\n+(?=<|$)/g, '');

test.each(pages)('%s renders as with @mdx-js/mdx', async (page) => {
  const { default: Content } = await import(pathToFileURL(join(reference, `docs/${page}.mdx.js`)).href);
  const expected = markup(parseFragment(renderToStaticMarkup(createElement(Content))));
  const body = findByClass(parse(readFileSync(join(built, 'docs', page, 'index.html'), 'utf8')), 'oc-prose');

  expect(expected).toContain('</');
  expect(withoutLayout(markup(body))).toBe(withoutLayout(expected));
});

test('a value that React cannot show leaves its braces as text', () => {
  const page = 'export const now = () => new Date(0);\n\nIt is {now()}, or {now().getTime() /* Hushed */}.';
  const out = buildSite(writeSite({ 'docs/a.mdx': page }));
  const body = findByClass(parse(readFileSync(join(out, 'docs/a/index.html'), 'utf8')), 'oc-prose');

  expect(markup(body)).toBe('<p>It is {now()}, or 0.</p>');
});
