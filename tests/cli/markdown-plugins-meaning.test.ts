// The same pages lie in several collections of one site, and each collection has other plugins.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { linkPackages } from '../support/plugin-sites.ts';
import { buildSite, parseTxtar, writeSite } from '../support/sites.ts';

const pages = parseTxtar(readFileSync(new URL('fixtures/plugin-pages.txtar', import.meta.url), 'utf8'));
const names = Object.keys(pages).map((name) => name.replace(/\.mdx?$/, ''));

const plugins = `
-- mark.js --
// Changes nearly every text, in a way that is easy to undo.
export default () => function visit(node) {
  if (node.type === 'text') node.value = node.value.replace(/(?<=[a-z] )(?=[a-z])/g, 'ǂ');
  node.children?.forEach(visit);
};
-- renew.js --
export default () => (tree) => structuredClone(tree);
-- spans.js --
// Like a highlighter that parses its own HTML, and so gives text a position.
export default () => function visit(node) {
  const position = { start: { line: 1, column: 1, offset: 0 }, end: { line: 1, column: 2, offset: 1 } };
  const span = { type: 'element', tagName: 'span', properties: {}, children: [{ type: 'text', value: '*a* \`b\`\\n\\n{1 + 1}', position }] };
  if (node.tagName === 'pre') node.children[0].children = [span];
  else node.children?.forEach(visit);
};
-- wrap.js --
export default () => (tree) => {
  const isPart = ({ type }) => !/^(yaml|mdxjsEsm|definition|footnoteDefinition)$/.test(type);
  tree.children = [...tree.children.filter((node) => !isPart(node)), { type: 'blockquote', children: tree.children.filter(isPart) }];
};
-- add.js --
const text = (value) => ({ type: 'text', value });
export default () => (tree, file) => {
  file.data.frontMatter.description = 'Set by: a plugin';
  tree.children.unshift({ type: 'paragraph', children: [text('1. Not *a* <b>list</b> ==at== {1 + 1}')] });
  tree.children.push(
    { type: 'mdxjsEsm', value: 'export const Sum = () => <output>{40 + 2}</output>;' },
    { type: 'mdxJsxFlowElement', name: 'Sum', attributes: [], children: [] },
  );
  (function visit(node) {
    if (node.name === 'tip') node.data = { hName: 'aside', hProperties: { className: ['handled'] } };
    if (node.type === 'text') node.value = node.value.replace('DROP ', '');
    node.children?.forEach(visit);
  })(tree);
};
`;
const collections = {
  plain: '',
  marked: 'remarkPlugins: [./mark.js]',
  hast: 'rehypePlugins: [./renew.js, ./mark.js]',
  smart: 'remarkPlugins: [remark-smartypants], rehypePlugins: [[rehype-external-links, {rel: [nofollow]}]]',
  spans: 'rehypePlugins: [./spans.js]',
  wrapped: 'remarkPlugins: [./wrap.js]',
  added: 'remarkPlugins: [./add.js]',
};

let out: string;
const read = (name: string) => readFileSync(join(out, name), 'utf8');
const bodyOf = (id: string, page: string) =>
  (/<h1.*?(?=<\/article>)/s.exec(read(`${id}/${page}/index.html`))?.[0] ?? '').replaceAll(`/${id}/`, '/plain/');

beforeAll(() => {
  const entries = Object.entries(collections);
  const site = writeSite({
    ...parseTxtar(plugins),
    ...Object.fromEntries(
      entries.flatMap(([id]) => Object.entries(pages).map(([name, text]) => [`${id}/${name}`, text])),
    ),
    'octavo.yaml': `markdown: {variables: {version: 2.10}}
docs:
${entries.map(([id, lists]) => `  - {id: ${id}, path: ${id}, routeBasePath: ${id}, ${lists}}`).join('\n')}`,
  });
  const packages = ['remark-smartypants', 'rehype-external-links'];
  out = buildSite(linkPackages(site, Object.fromEntries(packages.map((name) => [name, name]))));
}, 120_000);

describe.each(names)('the page %s', (page) => {
  test.each(['marked', 'hast'])('is otherwise the same when all its text is changed (%s)', (id) => {
    expect(bodyOf(id, page)).toContain('ǂ');
    expect(bodyOf(id, page).replaceAll('ǂ', '').split('<')).toEqual(bodyOf('plain', page).split('<'));
  });

  test('hides its comments, and loses no word', () => {
    const words = (html: string) => html.replace(/<[^>]*>|&#?\w+;/g, ' ').match(/\p{L}{3,}/gu) ?? [];
    for (const id of Object.keys(collections)) {
      expect(read(`${id}/${page}/index.html`) + read(`${id}/${page}.md`), id).not.toContain('hush');
    }
    for (const id of ['smart', 'wrapped'])
      expect(words(bodyOf(id, page)).sort(), id).toEqual(words(bodyOf('plain', page)).sort());
  });

  test('shows highlighted code as it is, and keeps the fence in its Markdown copy', () => {
    expect(bodyOf('spans', page)).toContain('<span>*a* `b`\n\n{1 + 1}</span>');
    expect(read(`spans/${page}.md`)).not.toContain('<span>');
  });

  test('keeps its title, and takes text, components and front matter from a plugin', () => {
    const html = read(`added/${page}/index.html`);
    expect(html.match(/<h1/g)).toHaveLength(1);
    expect(html).toContain('<p>1. Not *a* &lt;b&gt;list&lt;/b&gt; ==at== {1 + 1}</p>');
    expect(html).toContain('<output>42</output>');
    expect(html).toContain('content="Set by: a plugin"');
  });
});

test('plugins see the titles of admonitions, MDX in its fence and every kind of link, and no code as prose', () => {
  const html = bodyOf('smart', 'lenient');
  for (const text of ['The “title”', 'In the “fence”', 'href="https://example.org/2.10/a--b"'])
    expect(html).toContain(text);
  expect(html).toContain('run --now &quot;x&quot;;');
  expect(html.match(/rel="nofollow"/g)).toHaveLength(html.match(/href="https?:/g)?.length ?? -1);
  expect(html).toContain('<h2 id="a--b">');
  expect(bodyOf('added', 'lenient')).toMatch(/<aside class="handled">.*The &quot;title&quot;/s);
  expect(bodyOf('added', 'lenient')).toContain('<p>- is no list item</p>');
});
