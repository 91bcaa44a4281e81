import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Body, useDocsVersions } from '../index.ts';
import { contentSecurityPolicy, createRenderer } from './index.ts';

const site = {
  generator: 'Octavo',
  title: 'Site',
  titleDelimiter: '|',
  baseUrl: '/',
  locales: [{ code: 'en', htmlLang: 'en', direction: 'ltr' }],
  collections: [],
  colorMode: { defaultMode: 'light' },
};

const Nothing = () => null;
const slots = {
  SkipLink: Nothing,
  Navbar: Nothing,
  Footer: Nothing,
  MarkdownPage: ({ page }) => <Body nodes={page.body} />,
};

function render(page, { components = {}, module = {}, siteChanges = {} } = {}) {
  return createRenderer({
    app: { slots, components },
    pages: { '/a': async () => module },
    loadModule: async () => module,
    manifest: {
      site: { ...site, ...siteChanges },
      page: async () => ({ kind: 'page', path: '/a', title: 'A', body: [], ...page }),
    },
    assets: { scripts: [] },
  }).render('/a');
}

const html = (html) => ({ type: 'html', html });
const element = (tag, ...children) => ({ type: 'element', tag, children });
const component = (name, ...children) => ({ type: 'component', name, children });
const contentOf = (document) =>
  /id="oc-content">(.*)<\/div><\/div><div id="oc-announcer"/.exec(document)[1].replace(/ data-oc-html="\d+"/g, '');
const dataOf = (document) => JSON.parse(/id="oc-data">(.*?)<\/script>/.exec(document)[1]);
const hashOf = (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

describe('a body', () => {
  test('of one HTML string has no wrapper', async () => {
    expect(contentOf(await render({ body: [html('<p>a</p>')] }))).toBe('<div><p>a</p></div>');
  });

  test('wraps only the HTML strings at its root', async () => {
    const body = [html('<p>a</p>'), element('ul', element('li', html('<b>b</b>')), element('li', component('Ui.Dot')))];
    expect(contentOf(await render({ body }, { components: { Ui: { Dot: () => <hr /> } } }))).toBe(
      '<div><div style="display:contents"><p>a</p></div><ul><li><b>b</b></li><li><hr/></li></ul></div>',
    );
  });

  test('leaves in the JSON only the strings that a browser cannot read from the DOM', async () => {
    const components = { Drop: Nothing, NoScript: ({ children }) => <noscript>{children}</noscript> };
    const body = [
      html('<p>Text such as  data-oc-html="1"> misleads nobody.</p>'),
      component('Drop', element('p', html('<i>dropped</i>'))),
      component('NoScript', element('p', html('<i>inert</i>'))),
      html('<p>last</p>'),
    ];
    const strings = JSON.stringify(dataOf(await render({ body }, { components })).page.body).match(
      /(?<="html":")[^"]*/g,
    );
    expect(strings).toEqual(['', '<i>dropped</i>', '<i>inert</i>', '']);
  });
});

test.each([
  ['a missing default export', { kind: 'app' }, {}, "The page component at /a doesn't have a default export."],
  [
    'an unknown component',
    { body: [component('Gone')] },
    {},
    '<Gone> cannot be rendered: the app has no such component.',
  ],
  [
    'a missing export',
    { modules: ['m'], body: [{ ...component('Kit.Part'), import: { module: 'm', export: 'default.Part' } }] },
    {},
    '<Kit.Part> cannot be rendered: m has no export "default.Part".',
  ],
  [
    'an unknown docs collection',
    { kind: 'app' },
    { module: { default: () => useDocsVersions('api').current.name } },
    'This site has no docs collection "api". Its collections: none.',
  ],
])('%s is reported with its route', async (_, page, options, message) => {
  await expect(render(page, options)).rejects.toThrow(`Could not render /a: ${message}`);
});

test('the policy has the hash of the inline script, which is the same on every page of every site', async () => {
  const siteChanges = { storageSuffix: '-x', colorMode: { defaultMode: 'dark' } };
  const documents = [
    await render({}),
    await render({ path: '/' }, { siteChanges }),
    await render({ kind: 'redirect', to: '/b' }),
  ];
  const hashes = new Set(
    documents.map((document) => hashOf(/<script data-mode[^>]*>(.*?)<\/script>/.exec(document)[1])),
  );
  expect(await contentSecurityPolicy(site)).toContain(`script-src 'self' ${[...hashes].join(' ')};`);
});

test('the policy allows the configured scripts', async () => {
  const script = (attributes, innerHTML) => ({ tagName: 'script', attributes, innerHTML });
  const headTags = [
    script({ src: 'https://stats.example/a.js?x=1' }),
    script({ src: '/own.js' }),
    script({}, 'a()\r\nb()'),
    script({ type: 'application/ld+json' }, '{}'),
  ];
  const sources = /script-src (.*?);/.exec(await contentSecurityPolicy({ ...site, headTags }))[1].split(' ');
  expect(sources.slice(2)).toEqual(['https://stats.example', hashOf('a()\nb()')]);
});
