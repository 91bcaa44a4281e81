import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { PLACE, photo } from '../support/photos.ts';
import { octavo, octavoc, scratch, startServer, writeSite } from '../support/sites.ts';
import { read, snapshot } from './output.ts';

const tides = (word: string) => `# Tides

The ${word} rises by $h^2$ for $5.

![Quay](quay.jpg) <img src="/pier.jpg" width="200" alt="Pier" />

- A \\$sign\\$ and ${word}
  $$
  a_{1} * b_{2} * \\{c\\}
  $$

$$
x +
\\nosuch{y}
$$

\`\`\`mermaid
graph TD; Ebb-->Flood
\`\`\`
`;

let site: string;
let stderr: string;
const [out, cache] = [join(scratch(), 'build'), scratch()];
const build = (into = out, ...flags: string[]) => {
  const result = octavo('build', site, '--out', into, ...(flags.length ? flags : ['--cache-dir', cache]));
  expect(result.status, result.stderr).toBe(0);
  return result.stderr;
};
const fileAt = (url = '') => readFileSync(join(out, url.replace(/^(https:\/\/example.org)?\/port\//, '')));
const cardOf = (route: string) => /property="og:image" content="(.+?)"/.exec(read(out, route, 'index.html'))?.[1];
const imagesIn = (html: string) => [...new Set(html.match(/\/port\/assets\/[\w-]+\.webp/g))];

beforeAll(async () => {
  site = writeSite({
    'octavo.yaml': `title: Port
url: https://example.org
baseUrl: /port/
i18n: {defaultLocale: en, locales: [en, ja]}
markdown: {math: true, mermaid: true, remarkPlugins: [./shout.mjs]}
images: {optimize: true}
socialCards: true
customCss: site.css
`,
    'site.css': ':root { --oc-accent: #0050c8; }',
    'shout.mjs': `const shout = (node) => {
  if (node.type === 'text') node.value = node.value.replace(/water|c/g, (found) => found.toUpperCase());
  node.children?.forEach(shout);
};
export default () => shout;`,
    'static/pier.jpg': await photo(),
    'blog/quay.jpg': await photo(),
    'blog/2024-01-01-tides.md': `---\nslug: tides\n---\n${tides('water')}`,
    'docs/own.md': '---\nimage: /pier.jpg\n---\n# Own',
    'docs/a.md': '# 潮汐',
    'docs/b.md': '# 海洋',
    'docs/c.md': '# المد',
    'docs/d.md': '# الحر',
  });
  stderr = build();
});

test('formulas pass through remark plugins, and bad TeX is reported at its line', () => {
  const html = read(out, 'blog/tides/index.html');
  expect(html).toContain('A $sign$ and WATER');
  expect([...html.matchAll(/x-tex">\s*(.*?)\s*</gs)].map(([, tex]) => tex)).toEqual(['h^2', 'a_{1} * b_{2} * \\{c\\}']);
  expect(stderr).toMatch(/tides\.md:17:1: warning: .*\\nosuch \[invalid-math\]/);
});

test('feeds, descriptions and Markdown copies have the source of formulas and diagrams', () => {
  const feed = read(out, 'blog/atom.xml');
  for (const text of ['h^2', 'Ebb--', 'https://example.org/port/assets/quay-']) expect(feed).toContain(text);
  expect(feed).not.toContain('katex');
  expect(read(out, 'blog/tides/index.html')).toContain('name="description" content="The WATER rises by h^2 for $5."');
  expect(read(out, 'blog/tides.md')).toMatch(/\$h\^2\$.*quay-\w+-1200\.webp.*```mermaid\ngraph TD/s);
});

test('a photo is upright at each width, and no file tells where it was taken', async () => {
  const urls = imagesIn(read(out, 'ja/blog/tides/index.html')).filter((url) => url.includes('quay'));
  const files = await Promise.all(urls.map((url) => sharp(fileAt(url)).metadata()));
  expect(files.map(({ format, width, height, exif }) => [format, width, height, exif])).toEqual([
    ['webp', 1200, 1600, undefined],
    ['webp', 400, 533, undefined],
    ['webp', 720, 960, undefined],
  ]);
  expect(readFileSync(join(site, 'static/pier.jpg')).includes(PLACE)).toBe(true);
  expect(await sharp(fileAt('pier.jpg')).metadata()).toMatchObject({ width: 1600, orientation: 6 });
  const published = Object.entries(snapshot(out)).filter(([, digest]) => digest !== 'folder');
  expect(published.filter(([name]) => fileAt(name).includes(PLACE))).toEqual([]);
});

test("a card has the site's accent, and the letters of any script", async () => {
  expect(cardOf('docs/own')).toBe('https://example.org/port/pier.jpg');
  const { data, info } = await sharp(fileAt(cardOf('blog/tides')))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height, ...data.subarray(-3)]).toEqual([1200, 630, 0x00, 0x50, 0xc8]);
  // Titles of one length would look alike as empty boxes, or as nothing.
  const cards = ['a', 'b', 'c', 'd'].map((name) => fileAt(cardOf(`docs/${name}`)).toString('base64'));
  expect(new Set(cards).size).toBe(4);
});

test('images come from the cache, which drops those that are gone, and a warm build equals a cold one', () => {
  const dir = join(cache, '.octavo-cache/images');
  const cached = () => readdirSync(dir).map((name) => `${name} ${statSync(join(dir, name)).mtimeMs}`);
  const before = cached();
  rmSync(out, { recursive: true });
  rmSync(join(site, 'docs/d.md'));
  writeSite({ 'blog/2024-01-01-tides.md': `---\nslug: tides\n---\n${tides('water')}\nMore: $y$.\n` }, site);
  expect(build()).toBe(stderr);
  // That page had a card in each locale.
  expect(cached()).toHaveLength(before.length - 2);
  expect(before).toEqual(expect.arrayContaining(cached()));
  const cold = join(scratch(), 'build');
  build(cold, '--no-cache');
  expect(snapshot(out)).toEqual(snapshot(cold));
});

test('the preview has formulas, images and cards', async () => {
  const server = await startServer('dev', site, '--cache-dir', scratch());
  try {
    const page = await (await fetch(`${server.url}_octavo/pages/blog/tides.json`)).text();
    expect(page).toContain('katex-html');
    for (const url of [imagesIn(page)[0], JSON.parse(page).image]) {
      expect(Buffer.from(await (await fetch(new URL(url, server.url))).arrayBuffer())).toEqual(fileAt(url));
    }
  } finally {
    server.stop();
  }
});

test('the compiler alone names each setting that needs Node', () => {
  const { status, stderr } = octavoc('check', site);
  expect(status).toBe(1);
  for (const key of ['markdown.math', 'images.optimize', 'socialCards']) expect(stderr).toContain(`${key} needs Node`);
});
