import { type DefaultTreeAdapterTypes as Dom, parse } from 'parse5';
import { beforeAll, expect, test } from 'vitest';
import { attribute, textOf } from '../support/html.ts';
import { buildSite, writeSite } from '../support/sites.ts';
import { read, snapshot } from './output.ts';

/** Text that would be markup, the end of a script or of CDATA, an entity or a replacement pattern. */
const odd = (name: string) => `${name} </script></title><odd-tag> " odd-attribute="' <!-- ]]> &amp; $& $' é`;
const page = (frontMatter: object) => `---\n${JSON.stringify(frontMatter)}\n---\n\nWords.\n`;
const FILE_NAME = "a&amp;b $& 'é'";

let out: string;
const elementsIn = (parent: Dom.ParentNode): Dom.Element[] =>
  parent.childNodes.flatMap((node) => ('tagName' in node ? [node, ...elementsIn(node)] : []));
const elementsOf = (file: string) => elementsIn(parse(read(out, file)));

beforeAll(() => {
  const configuration = {
    title: odd('site'),
    url: 'https://example.org',
    headTags: [
      { tagName: 'script', attributes: { type: 'application/ld+json' }, innerHTML: JSON.stringify(odd('data')) },
    ],
    navbar: { items: [{ to: '/blog', label: odd('navbar') }] },
    footer: { links: [{ title: odd('column'), items: [{ to: '/blog', label: odd('footer') }] }] },
    blog: { title: odd('blog'), feeds: { types: ['rss', 'atom', 'json'] } },
    redirects: [
      { from: `/old ${FILE_NAME}`, to: `/docs/${FILE_NAME}` },
      { from: '/away', to: `https://example.com/?${odd('target')}` },
    ],
  };
  const tags = [{ label: odd('tag'), permalink: '/odd' }];
  out = buildSite(
    writeSite({
      'octavo.yaml': JSON.stringify(configuration),
      'docs/part/_category_.json': JSON.stringify({ label: odd('category'), link: { type: 'generated-index' } }),
      'docs/part/a.md': page({ title: odd('doc'), description: odd('summary'), sidebar_label: odd('label'), tags }),
      [`docs/${FILE_NAME}.md`]: 'Words.\n',
      'blog/2024-03-01-b.md': page({
        title: odd('post'),
        description: odd('summary'),
        authors: [{ name: odd('author'), title: odd('role') }],
        tags,
      }),
    }),
  );
});

test('no text becomes markup in any page', () => {
  const pages = Object.keys(snapshot(out)).filter((name) => name.endsWith('.html'));
  expect(pages.length).toBeGreaterThan(12);
  for (const file of pages) {
    const names = elementsOf(file).flatMap(({ tagName, attrs }) => [tagName, ...attrs.map(({ name }) => name)]);
    expect(names.join(), file).not.toContain('odd-');
  }
});

test.each([
  ['docs/part/a/index.html', 'doc', ['navbar', 'column', 'footer', 'category', 'label', 'tag']],
  ['blog/2024/03/01/b/index.html', 'post', ['author', 'role', 'tag']],
])('%s shows text as it was typed', (file, title, shown) => {
  const elements = elementsOf(file);
  const texts = (tag: string) => elements.filter(({ tagName }) => tagName === tag).map((element) => textOf(element));
  expect(texts('title')[0]).toBe(`${odd(title)} | ${odd('site')}`);
  expect(texts('h1')).toEqual([odd(title)]);
  const description = elements.find((element) => attribute(element, 'name') === 'description');
  expect(description && attribute(description, 'content')).toBe(odd('summary'));
  const visible = textOf(parse(read(out, file)), ['head', 'script']);
  for (const name of shown) expect(visible).toContain(odd(name));

  const data = elements.filter(
    (element) => element.tagName === 'script' && attribute(element, 'type')?.endsWith('json'),
  );
  expect(JSON.stringify(data.map((script) => JSON.parse(textOf(script))))).toContain(JSON.stringify(odd(title)));
});

test('feeds hold text as it was typed', () => {
  for (const file of ['blog/rss.xml', 'blog/atom.xml']) {
    // An HTML parser decodes the same entities, and gives each element its text.
    const texts = elementsOf(file).flatMap((element) => [textOf(element), attribute(element, 'term')]);
    // An item's description in RSS is itself HTML.
    const descriptions = elementsOf(file).filter(({ tagName }) => tagName === 'description');
    texts.push(...descriptions.map((element) => textOf(parse(textOf(element)))));
    for (const name of ['post', 'summary', 'author', 'tag']) expect(texts, file).toContain(odd(name));
  }
  expect(JSON.parse(read(out, 'blog/feed.json')).items).toMatchObject([
    { title: odd('post'), summary: odd('summary'), authors: [{ name: odd('author') }], tags: [odd('tag')] },
  ]);
});

test("a file's name is kept in its page, the sitemap and the redirects", () => {
  const heading = elementsOf(`docs/${FILE_NAME}/index.html`).find(({ tagName }) => tagName === 'h1');
  expect(heading && textOf(heading)).toBe(FILE_NAME);
  const locations = elementsOf('sitemap.xml').flatMap((element) => (element.tagName === 'loc' ? textOf(element) : []));
  expect(locations.join('')).toMatch(/^[!-~]+$/);
  expect(locations.map(decodeURIComponent)).toContain(`https://example.org/docs/${FILE_NAME}`);
  const rules = read(out, '_redirects').trim().split('\n').sort();
  expect(rules.map((rule) => rule.split(' ').map(decodeURIComponent))).toEqual([
    ['/away', `https://example.com/?${odd('target')}`, '301'],
    [`/old ${FILE_NAME}`, `/docs/${FILE_NAME}`, '301'],
  ]);
});
