import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'parse5';
import { beforeAll, describe, expect, test } from 'vitest';
import { findByClass, textOf } from '../support/html.ts';
import { buildSite, corpus } from '../support/sites.ts';
import { parsePage, passages, prose } from './text-source.ts';

const sites = corpus ? readdirSync(corpus).filter((name) => existsSync(join(corpus, name, 'expected.json'))) : [];

if (!corpus) test.skip('real sites keep their text (set OCTAVO_CORPUS to a folder of them)', () => {});

const squeeze = (text) => text.replace(/\s+/g, '');

const SYNTAX = /:::|\{#[\w-]+\}|^import .+ from ['"]|^import ['"]/gm;
const TAG = /<\/?[A-Za-z][\w.]*(?:\s[^<>]*)?\/?>/g;

/** The parsed source of a page, followed by those of the partials that it shows. */
function treesOf(file) {
  const source = readFileSync(file, 'utf8');
  const partials = [...source.matchAll(/^import (\w+) from ['"](\..+\.mdx?)['"]/gm)]
    .filter(([, name]) => source.includes(`<${name}`))
    .flatMap(([, , path]) => treesOf(join(dirname(file), path)));
  return [parsePage(source), ...partials];
}

describe.each(sites)('%s', (name) => {
  const site = join(corpus, name);
  const expected = JSON.parse(readFileSync(join(site, 'expected.json'), 'utf8'));
  let out = '';
  let pages = [];
  const fileOf = (route) => join(out, route.endsWith('.html') ? route : `${route}/index.html`);

  beforeAll(() => {
    out = buildSite(site);
    pages = expected.pages
      .filter((page) => page.source)
      .map(({ source, path }) => {
        const body = findByClass(parse(readFileSync(fileOf(path), 'utf8')), 'oc-prose');
        return {
          source,
          trees: treesOf(join(site, source)),
          all: textOf(body),
          outsideCode: textOf(body, ['code', 'pre']),
        };
      });
  }, 600_000);

  test('every route has its HTML file', () => {
    expect(expected.routes.length).toBeGreaterThan(0);
    expect(expected.routes.filter((route) => !existsSync(fileOf(route)))).toEqual([]);
  });

  test('every paragraph, table cell and line of code is in its page', () => {
    let count = 0;
    const lost = pages.flatMap(({ source, trees, all }) => {
      const shown = squeeze(all);
      const wanted = trees.flatMap(passages).filter(squeeze);
      count += wanted.length;
      return wanted.filter((passage) => !shown.includes(squeeze(passage))).map((passage) => `${source}: ${passage}`);
    });
    console.info(`${name}: ${count} passages in ${pages.length} pages`);
    expect(count).toBeGreaterThan(pages.length);
    expect(lost).toEqual([]);
  });

  test('no syntax is left as text outside code', () => {
    const left = pages.flatMap(({ source, trees, outsideCode }) => {
      // Authors also write tags as text on purpose, as in "--filter \<selector>".
      const meant = squeeze(trees.map(prose).join(''));
      const tags = (outsideCode.match(TAG) ?? []).filter((tag) => !meant.includes(squeeze(tag)));
      return [...(outsideCode.match(SYNTAX) ?? []), ...tags].map((found) => `${source}: ${found}`);
    });
    expect(left).toEqual([]);
  });
});
