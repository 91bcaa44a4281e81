import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import createLocalProvider from '../../packages/search/src/local/provider.ts';
import { octavoc, scratch, writeSite } from '../support/sites.ts';

test.each([
  ['de', 'Die Häuser am Hafen', ['Haus ', 'hauser ', 'wo sind die Häfen']],
  ['fr', 'Les fichiers sont générés', ['générer ', 'generes ', 'fichier ']],
  ['pt-BR', 'As configurações do farol', ['configuração ', 'configurar ', 'configuracoes ']],
  ['ru', 'Новые настройки маяка', ['новый ', 'настройками ', 'маяк ']],
  ['ar', 'الكِتَابُ جديـــد', ['كتاب ', 'جديد ', 'جَدِيد ']],
  ['he', 'שָׁלוֹם עולם', ['שלום ', 'עוֹלָם ']],
  ['ja', '灯台の settings', ['灯台', 'setting ']],
])('in %s, "%s" is found by other forms of its words', async (locale, text, queries) => {
  const manifest = join(scratch(), 'manifest');
  const site = writeSite({
    'octavo.yaml': `locale: ${locale}\n`,
    'docs/a.md': `# A\n\n${text}\n`,
    'docs/b.md': '# B\n',
  });
  expect(octavoc('compile', site, '--out', manifest).status).toBe(0);
  vi.stubGlobal('fetch', async (url: string) => {
    // A form must be found by its stem, and not as a typo.
    const isSpelling = url.includes('/spelling-');
    return new Response(isSpelling ? '["",""]' : readFileSync(join(manifest, url.replace('/_octavo/', ''))));
  });
  const provider = createLocalProvider('/');
  for (const query of queries) {
    const { hits } = await provider.search({ query, language: locale });
    expect(
      hits.map(({ url }) => url),
      query,
    ).toEqual(['/docs/a']);
    expect(
      hits[0].snippet.some(({ marked }) => marked),
      query,
    ).toBe(true);
  }
});
