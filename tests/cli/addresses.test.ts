import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildSite, writeSite } from '../support/sites.ts';

const NAMES = ['99% uptime', 'a%20b', '你好', 'q&a (old)'];

test('every link in a site with awkward names is a URL, and leads to a file', () => {
  const page = '---\ntags: [{label: Odd, permalink: /50% off}]\n---\n# Page\n';
  const out = buildSite(
    writeSite({
      'octavo.yaml': 'baseUrl: /my docs/\nblog: {postsPerPage: 2}\nredirects: [{from: /old, to: /docs/a%2520b}]\n',
      'docs/index.md': '<DocCardList />\n',
      ...Object.fromEntries(NAMES.map((name) => [`docs/${name}.md`, page])),
      ...Object.fromEntries(NAMES.map((name) => [`blog/2024-01-01-${name}.md`, page])),
    }),
  );
  const links = readdirSync(out, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.html'))
    .flatMap((name) => [...readFileSync(join(out, name), 'utf8').matchAll(/ (?:href|src)="(\/[^"#?]*)/g)])
    .map(([, href]) => href.replaceAll('&amp;', '&'));

  expect(links).toEqual(expect.arrayContaining(['/my%20docs/docs/99%25%20uptime', '/my%20docs/docs/a%2520b']));
  for (const link of new Set(links)) {
    expect(link).toMatch(/^[\x21-\x7e]+$/);
    expect(existsSync(join(out, decodeURIComponent(link).replace('/my docs/', ''))), link).toBe(true);
  }
});
