import { join } from 'node:path';
import { expect, test } from 'vitest';
import { octavo, writeSite } from '../support/sites.ts';
import { manyDocs, read, snapshot } from './output.ts';

function build(files: Record<string, string>, ...flags: string[]) {
  const site = writeSite({ ...manyDocs(25), ...files });
  const { status, stdout, stderr } = octavo('build', site, '--no-cache', ...flags);
  expect(status, stderr).toBe(0);
  return { out: join(site, 'build'), isPrebuilt: /bundle .* prebuilt/.test(stdout) };
}

const PAGE = 'docs/part-1/page-22/index.html';
const bodyOf = (out: string) => /<body>.*/s.exec(read(out, PAGE))?.[0];
const scriptsOf = (out: string) => Object.keys(snapshot(out)).filter((name) => /^_octavo\/app\/.*\.js$/.test(name));

test('a site with no code gets the prebuilt app, at any base URL', () => {
  const { out, isPrebuilt } = build({}, '--base-url', '/tide tables/');
  expect(isPrebuilt).toBe(true);
  const [, script] = /<script type="module" src="\/tide%20tables\/([^"]+)"/.exec(read(out, PAGE)) ?? [];
  expect(read(out, script)).toContain('/tide%20tables/');
  for (const name of [PAGE, ...scriptsOf(out)]) expect(read(out, name), name).not.toContain('octavo-base-url');
});

test('of a site with only style sheets, only those are bundled, and they come last', () => {
  const { out } = build({ 'octavo.yaml': 'customCss: [a.css]', 'a.css': '.quay { --depth: 7 }' });
  const sheets = [...read(out, PAGE).matchAll(/<link rel="stylesheet" href="\/([^"]+)"/g)];
  expect(sheets.map(([, name]) => read(out, name).includes('--depth'))).toEqual([false, true]);
  expect(scriptsOf(out)).toEqual(scriptsOf(build({}).out));
});

test('rows that are rendered once for all pages are what each page would render', () => {
  const ownRows = build({
    'octavo.yaml': 'app: src/app.jsx',
    'src/app.jsx': `import app from '@octavo/cli/app';
      export default { ...app, slots: { ...app.slots, SidebarItem: (props) => <app.slots.SidebarItem {...props} /> } };`,
  });
  expect(ownRows.isPrebuilt).toBe(false);
  expect(bodyOf(ownRows.out)).toContain('<a href="/docs/part-1/page-23">Page 23</a>');
  expect(bodyOf(build({}).out)).toBe(bodyOf(ownRows.out));
});

test('a body that React is spared from copying is what it would render', () => {
  const tabs = (props: string, id: string) =>
    `<Tabs ${props}>\n<TabItem value="a">\n\n\`\`\`sh\nls\n\`\`\`\n\n</TabItem>\n<TabItem value="b">\n\n## Deep {#${id}}\n\n</TabItem>\n</Tabs>`;
  const files = {
    'docs/part-1/page-22.md': `# Tabs\n\nWörds ≥ 1.\n\n<div>\n\n${tabs('', 'eager')}\n\n</div>\n\n${tabs('lazy', 'lazy')}\n`,
  };
  const spared = build(files);
  const copied = build({
    ...files,
    'octavo.yaml': 'app: src/app.js',
    'src/app.js': "export { default } from '@octavo/cli/app';",
  });
  expect([spared.isPrebuilt, copied.isPrebuilt]).toEqual([true, false]);
  expect(bodyOf(spared.out)).toContain('data-ids="lazy"');
  expect(bodyOf(spared.out)).toBe(bodyOf(copied.out));
});

test('a navbar and a footer that are rendered once for many pages are what each page would render', () => {
  const config = `url: https://example.org
i18n: {locales: [en, de]}
navbar:
  logo: {src: logo.svg, alt: Tides}
  items:
    - {type: doc, docId: part-0/page-1, label: One}
    - {type: docsVersion}
    - {type: docsVersionDropdown}
    - {to: /blog, label: Blog}
    - {label: More, items: [{to: /docs/next/part-1/page-22, label: Deep}, {to: /about, label: Second, activeBaseRegex: page-2$}]}
    - {type: localeDropdown, queryString: 'a=1&b=2', dropdownItemsBefore: [{to: /about, label: About}]}
footer:
  copyright: Harbour & sons
  links: [{title: Read, items: [{label: Blog, to: /blog}]}]
`;
  const files = {
    'static/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'versions.json': '["1.0"]',
    'versioned_docs/version-1.0/part-0/page-1.md': '# Then',
    'versioned_docs/version-1.0/gone.md': '# Gone',
    'blog/2025-01-02-post.md': '# Post',
    'src/pages/about.md': '# About',
    'docs/tide.md': '# Tide',
    'i18n/de/docusaurus-plugin-content-docs/current/tide.md': `---\nslug: Ebbe & "Flut" für's Meer\n---\n# Ebbe`,
  };
  const shared = build({ ...files, 'octavo.yaml': config });
  const own = build({
    ...files,
    'octavo.yaml': `${config}app: src/app.js`,
    'src/app.js': "export { default } from '@octavo/cli/app';",
  });
  expect([shared.isPrebuilt, own.isPrebuilt]).toEqual([true, false]);

  const withoutBundle = (out: string, name: string) =>
    read(out, name).replace(/<[^<>]*_octavo\/app\/[^>]*>(<\/script>)?/g, '');
  const pages = Object.keys(snapshot(shared.out)).filter((name) => name.endsWith('.html'));
  expect(pages.length).toBeGreaterThan(60);
  expect(read(shared.out, 'about/index.html')).toContain('<link rel="preload" as="image" href="/logo.svg"');
  expect(read(shared.out, 'docs/next/tide/index.html')).toContain(
    'href="/de/docs/next/Ebbe%20&amp;%20%22Flut%22%20f%C3%BCr&#x27;s%20Meer?a=1&amp;b=2"',
  );
  for (const name of pages) expect(withoutBundle(shared.out, name), name).toBe(withoutBundle(own.out, name));
});
