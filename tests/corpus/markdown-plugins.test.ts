import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildSite, corpus, scratch, writeSite } from '../support/sites.ts';

const sites = corpus ? readdirSync(corpus).filter((name) => existsSync(join(corpus, name, 'expected.json'))) : [];

if (!corpus) test.skip('plugins leave real sites as they are (set OCTAVO_CORPUS to a folder of them)', () => {});

const NOTHING = 'export default () => () => {};';
/** Has nearly every block written anew, by a change that is easy to undo. In code it would rightly change the highlighting. */
const MARK_TEXT = `export default () => function visit(node) {
  if (node.tagName === 'pre') return;
  if (node.type === 'text') node.value = node.value.replace(/(?<=[a-z] )(?=[a-z])/, 'ǂ');
  node.children?.forEach(visit);
};`;

function articlesOf(name: string, plugin?: string) {
  const dir = join(scratch(), name);
  cpSync(join(corpus, name), dir, { recursive: true });
  const lists = plugin ? 'markdown: {remarkPlugins: [./plugin.js], rehypePlugins: [./plugin.js]}\n' : '';
  const out = buildSite(writeSite({ 'octavo.yaml': `title: Site\n${lists}`, 'plugin.js': plugin ?? '' }, dir));
  const pages = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
  const articleOf = (page: string) => /<article.*<\/article>/s.exec(readFileSync(join(out, page), 'utf8'))?.[0] ?? '';
  return Object.fromEntries(pages.map((page) => [page, articleOf(page)]));
}

test.each(sites)('%s keeps its pages', { timeout: 600_000 }, (name) => {
  const plain = articlesOf(name);
  expect(articlesOf(name, NOTHING)).toEqual(plain);

  const marked = articlesOf(name, MARK_TEXT);
  expect(Object.values(marked).join()).toContain('ǂ');
  const tokensOf = (html = '') =>
    html
      .replaceAll('ǂ', '')
      .replace(/\s+/g, ' ')
      .split(/ ?(?=<)/);
  for (const page in plain) expect.soft(tokensOf(marked[page]), page).toEqual(tokensOf(plain[page]));
});
