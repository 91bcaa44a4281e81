import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { borrowBundle } from '../support/shared-bundles.ts';
import { octavoBin, octavoc, repository, scratch, startServer, writeSite } from '../support/sites.ts';

function openSite(files: Parameters<typeof writeSite>[0]) {
  const dir = writeSite(files);
  const [out, cache] = [join(scratch(), 'build'), scratch()];
  const share = borrowBundle(dir, cache, []);
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  return {
    dir,
    read,
    share,
    article: (route: string) => /<article.*<\/article>/s.exec(read(`${route}/index.html`))?.[0] ?? '',
    build: (env = {}) =>
      spawnSync(process.execPath, [octavoBin, 'build', dir, '--out', out, '--cache-dir', cache], {
        encoding: 'utf8',
        env: { ...process.env, ...env },
      }),
  };
}

describe('published plugins', () => {
  let site: ReturnType<typeof openSite>;
  let stderr: string;
  beforeAll(() => {
    site = openSite({
      'octavo.yaml': `title: Tides
url: https://example.com
markdown:
  rehypePlugins: [[rehype-external-links, {rel: [nofollow]}]]
docs:
  remarkPlugins: [remark-math, remark-smartypants, docusaurus-remark-plugin-tab-blocks, remark-code-import]
  rehypePlugins: [rehype-katex]
`,
      'docs/intro.md': `---
description: Über tides
---
import Note from './_note.md';

# Intro

## High -- low

<!-- SECRET {

-->

It's "wet" :white_check_mark:<br>at [the port](./port.md), <!-- SECRET --> says [a friend](https://example.org/a).

$$
\\frac{a}{b_1} < c
$$

:::tip Mind it
- A "rising" $x^2$ tide
- [x] and [nothing](/docs/nowhere)
:::

| "Port" | Height |
| --- | --: |
| ![A "buoy"](./buoy.svg) | \`a\\|b\` |

\`\`\`js tab
const one = 1;
\`\`\`

\`\`\`py tab
two = 2
\`\`\`

Between.

\`\`\`js file=./sample.js
\`\`\`

<Note />

### "Own" id {#own}
`,
      'docs/_note.md': '## In a partial\n\nA "partial" $y$.\n',
      'docs/sample.js': 'const sampled = true;\n',
      'docs/buoy.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>',
      'docs/port.md': '# Port\n\nSee [it](./intro.md#high----low).\n',
      'blog/2024-01-01-post.md':
        '# Post\n\nA "plain" [link](https://example.org/b).\n\n<!-- truncate -->\n\nThe rest.\n',
    });
    symlinkSync(join(repository, 'tests/node_modules'), join(site.dir, 'node_modules'), 'junction');
    const result = site.build();
    stderr = result.stderr;
    expect(result.status, stderr).toBe(0);
  });

  test('change text, and headings keep their ids', () => {
    const html = site.article('docs/intro');
    expect(html).toContain('It’s “wet” ✅<br');
    expect(html).toMatch(/<h2 id="high----low">High [–—] low/);
    expect(html).toContain('<h3 id="own">“Own” id<');
    expect(html).toContain('A “partial”');
    expect(site.read('docs/intro/index.html').match(/href="#in-a-partial"/g)?.length).toBeGreaterThan(1);
  });

  test('typeset maths, which the Markdown copy keeps as TeX', () => {
    const html = site.article('docs/intro');
    expect(html.match(/class="katex"/g)).toHaveLength(3);
    expect(html).toContain('<mfrac><mi>a</mi>');
    expect(html).toContain('\\frac{a}{b_1} &lt; c</annotation>');
    const copy = site.read('docs/intro.md');
    expect(copy).toContain('$$\n\\frac{a}{b_1} < c\n$$');
    expect(copy).toContain('A “rising” $x^2$ tide');
    expect(copy).not.toContain('katex');
  });

  test('add components, and show other files', () => {
    const html = site.article('docs/intro');
    expect(html.match(/role="tab"/g)).toHaveLength(2);
    expect(html).toMatch(/>const<\/span>.*sampled/);
  });

  test("leave links, images, admonitions and comments to the compiler, which reports the author's line", () => {
    const html = site.article('docs/intro');
    expect(html).toContain('href="/docs/port"');
    expect(html).toMatch(/<img src="\/assets\/buoy[^>]*width="4"/);
    expect(html).toMatch(/admonition.*Mind it.*type="checkbox"/s);
    expect(html).toContain('<code>a|b</code>');
    expect(site.read('docs/intro/index.html') + site.read('docs/intro.md')).not.toContain('SECRET');
    expect(stderr.match(/docs\/\S+:\d+:\d+/g), stderr).toEqual(['docs/intro.md:22:11']);
  });

  test('of the site reach every collection, and those of a collection no other', () => {
    expect(site.article('docs/intro')).toMatch(/<a href="https:\/\/example.org\/a"[^>]* rel="nofollow"/);
    expect(site.article('blog/2024/01/01/post')).toMatch(/A (&quot;|")plain.*rel="nofollow"/);
    expect(site.article('blog')).not.toContain('The rest');
  });

  test('need Node', () => {
    const { status, stderr } = octavoc('check', site.dir);
    expect(status).toBe(1);
    expect(stderr).toContain('needs-node');
  });
});

test("the manual's samples work", () => {
  const guide = readFileSync(join(repository, 'docs/docs/markdown-plugins.md'), 'utf8');
  const samples = [...guide.matchAll(/^```\w+ title="(.+?)"\n(.*?)^```/gms)].map(([, name, text]) => [name, text]);
  const site = openSite(Object.fromEntries(samples));
  const { status, stderr } = site.build();
  expect(status, stderr).toBe(0);
  site.share?.();
  expect(site.article('docs/intro')).toMatch(/version 2\.4\.0\..*<figure class="framed">.*<table/s);
  expect(stderr).toMatch(/docs\/intro.md:7:11.*version.js: this is not finished/s);
});

const logged = (word: string) => `import { appendFileSync, readFileSync } from 'node:fs';
export default () => (tree: any, file: any) => {
  appendFileSync('../runs.log', file.basename + ' ');
  const { from } = file.data.frontMatter;
  const value: string = from ? readFileSync(from, 'utf8') : '${word}';
  tree.children.push({ type: 'paragraph', children: [{ type: 'text', value }] });
};`;
const loggedSite = {
  'octavo.yaml': 'title: Tides\ndocs:\n  remarkPlugins: [./logged.ts]\n',
  'logged.ts': logged('first'),
  'data.txt': 'ebb',
  'docs/a.md': "import P from './_p.md';\n\n# A\n\n<P />\n",
  'docs/_p.md': 'Partial\n',
  'docs/b.md': '---\nfrom: data.txt\n---\n# B\n',
};

test('plugins run again only on what has changed', () => {
  const site = openSite(loggedSite);
  const log = join(site.dir, '../runs.log');
  function runsAfter(edits: Record<string, string>) {
    rmSync(log, { force: true });
    writeSite(edits, site.dir);
    const { status, stderr } = site.build();
    expect(status, stderr).toBe(0);
    return existsSync(log) ? readFileSync(log, 'utf8').trim().split(' ').sort() : [];
  }
  expect(runsAfter({})).toEqual(['_p.md', 'a.md', 'b.md']);
  expect(runsAfter({ 'sidebars.yaml': 'main: [b, a]\n' })).toEqual([]);
  expect(site.article('docs/a')).toContain('first');
  expect(runsAfter({ 'docs/_p.md': 'Edited\n' })).toEqual(['_p.md']);
  expect(runsAfter({ 'data.txt': 'flood' })).toEqual(['b.md']);
  expect(site.article('docs/b')).toContain('flood');
  expect(runsAfter({ 'logged.ts': logged('second') })).toEqual(['_p.md', 'a.md', 'b.md']);
  expect(site.article('docs/a')).toContain('second');
}, 120_000);

test('the four lists run in order', () => {
  const site = openSite({
    'octavo.yaml': `docs:
  rehypePlugins: [[./sign.mjs, {as: fourth}]]
  beforeDefaultRehypePlugins: [[./sign.mjs, {as: third}]]
  remarkPlugins: [[./sign.mjs, {as: second}]]
  beforeDefaultRemarkPlugins: [[./sign.mjs, {as: first}]]
`,
    'sign.mjs': "export default ({ as }) => (tree) => { tree.children.at(-1).children[0].value += ' ' + as; };",
    'docs/a.md': '# A\n\nSigned\n',
  });
  const { status, stderr } = site.build();
  expect(status, stderr).toBe(0);
  expect(site.article('docs/a')).toContain('<p>Signed first second third fourth</p>');
});

test('the preview follows pages, plugins and what they read', async () => {
  const dir = writeSite(loggedSite);
  const { url, stop } = await startServer('dev', dir);
  const shows = (page: string, text: string) =>
    expect.poll(async () => (await fetch(`${url}docs/${page}.md`)).text(), { timeout: 30_000 }).toContain(text);
  try {
    await shows('a', 'first');
    writeSite({ 'docs/_p.md': 'Edited\n' }, dir);
    await shows('a', 'Edited\n\nfirst');
    writeSite({ 'logged.ts': logged('second') }, dir);
    await shows('a', 'second');
    writeSite({ 'data.txt': 'flood' }, dir);
    await shows('b', 'flood');
  } finally {
    stop();
  }
}, 120_000);

describe('a plugin', () => {
  let site: ReturnType<typeof openSite>;
  beforeAll(() => {
    site = openSite({
      'octavo.yaml': 'title: Tides\nmarkdown:\n  remarkPlugins: [./mine.js]\n',
      'mine.js': 'export default () => () => {};',
      'docs/a.md': '# A\n\nStill here.\n',
    });
    expect(site.build().status).toBe(0);
  });

  test.each([
    ['throws', "throw new Error('no water')", 'no water'],
    ['hangs', 'for (;;);', 'has not finished'],
    ['exits', 'process.exit(0)', 'ended the thread'],
    ['returns nonsense', 'return 42', 'not a syntax tree'],
    ['is missing', undefined, 'cannot find'],
  ])('that %s fails the build, and leaves the last site', (name, code, reason) => {
    if (code) writeSite({ 'mine.js': `export default () => () => { ${code} };` }, site.dir);
    else rmSync(join(site.dir, 'mine.js'));
    const { status, stderr } = site.build(name === 'hangs' ? { OCTAVO_PLUGIN_TIMEOUT: '2' } : {});
    expect(status).toBe(1);
    expect(stderr).toContain('the plugin "./mine.js" failed on docs/a.md');
    expect(stderr).toContain(reason);
    expect(site.article('docs/a')).toContain('Still here.');
  });
});
