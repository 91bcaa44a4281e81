import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import createLocalProvider from '../../packages/search/src/local/provider.ts';
import { octavoc, scratch, writeSite } from '../support/sites.ts';

// The compiler's index, read by the browser's engine.

const SYLLABLES = 'an bel cor du ef ga hin io ju kal lo mer ne ob pi qua ros su tam ul vi wen yo zu'.split(' ');
const coined = (n: number) => [n, n / 24, n / 576].map((part) => SYLLABLES[Math.floor(part) % 24]).join('');

/** Enough words for several shards and several spelling files. */
const glossary = Array.from({ length: 40 }, (_, page) => [
  `docs/glossary/${page}.md`,
  `# Glossary ${page}\n\n${Array.from({ length: 340 }, (_, i) => coined(page * 340 + i)).join(' ')}\n`,
]);

const site = {
  ...Object.fromEntries(glossary),
  'docs/hook.md': '# useChainedCommands\n\nRuns several steps at once.\n',
  'docs/commands.md': '# Commands\n\nUse them one by one, or chained. See `useChainedCommands`.\n',
  'docs/install.md': `---
keywords: [bootstrap]
sidebar_label: Casting off
description: Getting the packages onto a laptop.
---
# Installation

Fetch the dependencies.

## In a pipeline

\`\`\`sh
pnpm install --frozen-lockfile
pnpm add @remirror/react
\`\`\`

## Über café

<Tabs><TabItem value="a" label="A">

Grind the beans & boil <b>water</b>.

</TabItem></Tabs>
`,
  'docs/lockfile.md': '# Winter\n\nA lockfile is never frozen. Remirror does not react.\n',
  'docs/config.md': '# Configuration\n\nWritten in JavaScript.\n',
  'docs/advanced.md': '# Advanced configuration\n\n## Configuration\n\nConfiguration, configuration, configuration.\n',
  'docs/order-a.md': '# First\n\nA sailor of long standing keeps a red rope near the hatch, and so on, and so forth.\n',
  'docs/order-b.md': '# Second\n\nRope, red rope. Red keeps. Keeps a rope red.\n',
  'docs/long.md': `# Long\n\n${'Waves roll in. '.repeat(50)}Then the albatross lands. ${'Waves roll out. '.repeat(50)}\n`,
  'docs/faq.md':
    '# Questions\n\n## How do I moor?\n\nI do not know how. Ask what the horn is for, or fetch a skipper.\n',
  'docs/mooring.md': '# Mooring\n\nTie up twice.\n',
  'docs/skipper.md': '# Skipper\n',
  'docs/anchor.md': '# Anchor handling\n\nLower the anchor slowly.\n',
  ...Object.fromEntries(['Ketch', 'Sloop', 'Yawl'].map((boat) => [`docs/${boat}.md`, `# ${boat}\n\n## Anchor\n`])),
  'docs/light.md': '# Light\n\n灯塔每晚准时点亮\n',
  'docs/dock.md': '# Dock\n\n码头今天关闭\n',
  'docs/c sharp.md': '# C#\n',
  'docs/02-ballast.md': 'No title.\n',
  'docs/renamed.md': '---\ntitle: Rigging\n---\n# Shrouds\n',
  'docs/cpp.md': '# C++\n',
  'docs/hidden.md': '---\nunlisted: true\n---\n# Smuggling\n',
  'docs/draft.md': '---\ndraft: true\n---\n# Smuggling\n',
  'docs/unlisted-links.md': '---\nunlisted: true\n---\n[contraband](skipper.md)\n',
  'docs/draft-links.md': '---\ndraft: true\n---\n[contraband](skipper.md)\n',
  'docs/comment-links.md': '# Notes\n\n<!-- [contraband](skipper.md) -->\n',
  'docs/crew.md': '# Crew\n\nAsk [the captain](skipper.md).\n',
  'docs/galley/_category_.yml': 'label: Provisions\n',
  'docs/galley/biscuit.md': '# Biscuit\n\nHard and dry.\n',
  'docs/new.md': '# News\n\nIt was mended in v6.2.8.\n',
  'docs/old.md': '# 2.6.8\n\nVersion 2.6.8 is old.\n',
  'docs/dotnet.md': '# Windows\n\nIt runs on .NET too.\n',
  'docs/weight.md': '# Net weight\n\nThe net weight is on the crate.\n',
  'docs/operators.md': '# Operators\n\n## `??` {#fallback}\n\nOr else.\n\n## `|>` {#pipe}\n\nAnd then.\n',
  'docs/viewer.md': '# Viewer\n\nPass `readonly`. The colour fades.\n',
  'docs/safety.md': '# Safety\n\nWear a life jacket.\n',
  'docs/signature.md': '# Winch\n\n## haulAway\n\n`haulAway(turns: number): void`\n\nPulls the line in.\n',
  'docs/theme.md': '# Themes\n\nPick a palette.\n',
  'octavo.yaml': `docs: {lastVersion: current}
search:
  synonyms:
    - [night mode, theme]
  boost: {docs/fleet/raised: 3, docs/fleet/raised/sunk.md: 0.3}
  exclude: [docs/attic]
`,
  ...Object.fromEntries(
    ['plain', 'raised/high', 'raised/sunk'].map((name) => [`docs/fleet/${name}.md`, '# Ship\n\nA frigate.\n']),
  ),
  'docs/fleet/raised/own.md': '---\nsearch: {boost: 2}\n---\n# Ship\n\nA frigate.\n',
  'docs/attic/trunk.md': '# Smuggling\n\n[contraband](../skipper.md)\n',
  'docs/opted-out.md': '---\nsearch: false\n---\n# Smuggling\n',
  'docs/own-data.md': '---\nsearch: [my, data]\n---\n# Sextant\n',
  'versions.json': '["1.0"]',
  'versioned_docs/version-1.0/attic/trunk.md': '# Smuggling\n',
  'blog/2024-03-01-thaw.md': '# Thaw\n\nThe albatross is back.\n',
};

let manifest: string;
const fetched: string[] = [];
const provider = createLocalProvider('/');

beforeAll(() => {
  manifest = join(scratch(), 'manifest');
  expect(octavoc('compile', writeSite(site), '--out', manifest).status).toBe(0);
  vi.stubGlobal('fetch', async (url: string) => {
    fetched.push(url);
    return new Response(readFileSync(join(manifest, decodeURIComponent(url.replace('/_octavo/', '')))));
  });
});

const urls = async (query: string, scope = {}) =>
  (await provider.search({ query, ...scope })).hits.map(({ url }) => url);

test.each([
  ['useChainedCommands', '/docs/hook'],
  ['chained commands', '/docs/hook'],
  ['use-chained-commands', '/docs/hook'],
  ['usechainedcommands', '/docs/hook'],
  ['casting off', '/docs/install'],
  ['useChai', '/docs/hook'],
  ['commands', '/docs/commands'],
  ['--frozen-lockfile', '/docs/install#in-a-pipeline'],
  ['@remirror/react', '/docs/install#in-a-pipeline'],
  ['UBER CAFE', '/docs/install#%C3%BCber-caf%C3%A9'],
  ['dependency fetching', '/docs/install'],
  ['installation pipeline', '/docs/install#in-a-pipeline'],
  ['bootstrap', '/docs/install'],
  ['laptop', '/docs/install'],
  ['please fetch the dependencies', '/docs/install'],
  ['configuration', '/docs/config'],
  ['configurati', '/docs/config'],
  ['adv conf', '/docs/advanced'],
  ['java script', '/docs/config'],
  ['keeps a red rope near', '/docs/order-a'],
  ['a red rope', '/docs/order-a'],
  ['anchor', '/docs/anchor'],
  ['ballast', '/docs/ballast'],
  ['shrouds', '/docs/renamed'],
  ['C#', '/docs/c%20sharp'],
  ['c++', '/docs/cpp'],
  ['provisions', '/docs/galley/biscuit'],
  ['6.2.8', '/docs/new'],
  ['v2.6.8', '/docs/old'],
  ['.NET', '/docs/dotnet'],
  ['net', '/docs/weight'],
  ['??', '/docs/operators#fallback'],
  ['|>', '/docs/operators#pipe'],
  ['read only', '/docs/viewer'],
  ['lifejacket', '/docs/safety'],
  ['color ', '/docs/viewer'],
  ['night mode', '/docs/theme'],
  ['how do I fetch dependencies behind a firewall', '/docs/install'],
  ['sextant', '/docs/own-data'],
])('"%s" finds %s first', async (query, url) => {
  expect((await urls(query))[0]).toBe(url);
});

test.each([
  ['How do I moor?', ['/docs/faq#how-do-i-moor', '/docs/mooring']],
  ['what is a skipper', ['/docs/skipper', '/docs/faq#how-do-i-moor']],
  ['how do ', ['/docs/faq#how-do-i-moor']],
])('the question "%s" finds a heading that asks it, and then its subject', async (query, expected) => {
  expect(await urls(query)).toEqual(expected);
});

test('a page is found by the text of links to it, and for either of two words', async () => {
  expect(await urls('captain')).toEqual(expect.arrayContaining(['/docs/crew', '/docs/skipper']));
  expect(await urls('albatross winter')).toEqual(expect.arrayContaining(['/docs/lockfile', '/docs/long']));
});

test("a page's own boost comes before that of its nearest folder", async () => {
  expect(await urls('frigate')).toEqual(
    ['raised/high', 'raised/own', 'plain', 'raised/sunk'].map((name) => `/docs/fleet/${name}`),
  );
});

test('no file of the index has a word of a hidden or excluded page, or of its links', () => {
  const files = readdirSync(join(manifest, 'search')).map((file) =>
    readFileSync(join(manifest, 'search', file), 'utf8'),
  );
  expect(files.join()).toMatch(/captain/);
  expect(files.join()).not.toMatch(/smuggl|contraband/i);
});

test('results can keep to one group, and still count the others', async () => {
  const { hits, total, groups } = await provider.search({ query: 'albatross', group: 'Blog' });
  expect([hits.map(({ url }) => url), total]).toEqual([['/blog/2024/03/01/thaw'], 1]);
  expect(groups.map(({ label }) => label).sort()).toEqual(['Blog', 'Documentation']);
});

test.each(['灯塔', '晚准', '准时点亮', '塔', '亮'])('"%s" finds only its page', async (query) => {
  expect(await urls(query)).toEqual(['/docs/light']);
});

test.each(['smuggling', 'zzzzzz', '!!', 'constructor', '<b>zzz</b>', 'how do I zzzzzz'])(
  '"%s" finds nothing',
  async (query) => {
    expect(await provider.search({ query })).toEqual({ hits: [], total: 0, more: false, groups: [] });
  },
);

test.each([
  ['installation', '/docs/install'],
  ['beans', '/docs/install#%C3%BCber-caf%C3%A9'],
  ['hatch', '/docs/order-a'],
])('one typo anywhere in "%s" is forgiven', async (word, url) => {
  for (let at = 0; at < word.length; at++) {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const swapped = before + (after[0] ?? '') + word[at] + after.slice(1);
    for (const typo of [before + after, `${before}x${after}`, `${before}x${word.slice(at)}`, swapped]) {
      expect((await urls(typo)).slice(0, 3), typo).toContain(url);
    }
  }
});

test('words are found in every shard, and a query fetches few files', async () => {
  const files = readdirSync(join(manifest, 'search'));
  expect(files.filter((file) => file.startsWith('terms')).length).toBeGreaterThan(3);
  expect(files.filter((file) => file.startsWith('spelling')).length).toBeGreaterThan(3);
  for (let n = 0; n < 40 * 340; n += 97) {
    expect(await urls(`${coined(n)} `)).toContain(`/docs/glossary/${Math.floor(n / 340)}`);
  }
  fetched.length = 0;
  await createLocalProvider('/').search({ query: 'hatch' });
  expect(fetched.map((url) => url.replace(/-\w{10}\.json$/, ''))).toEqual([
    '/_octavo/search/index.json',
    '/_octavo/search/terms',
    '/_octavo/search/pages',
    '/_octavo/pages/docs/order-a.json',
  ]);
});

test('results keep to a language and to tags', async () => {
  expect(await urls('albatross', { language: 'en', tags: ['default'] })).toEqual(['/blog/2024/03/01/thaw']);
  expect(await urls('albatross', { tags: ['docs-default-current'] })).toEqual(['/docs/long']);
  expect(await urls('albatross', { language: 'fr' })).toEqual([]);
});

test('pages of results add up to the total', async () => {
  const pages = await Promise.all([0, 1, 2].map((page) => provider.search({ query: 'glossary', page })));
  expect(pages.map(({ total, more }) => [total, more])).toEqual([
    [40, true],
    [40, true],
    [40, false],
  ]);
  expect(new Set(pages.flatMap(({ hits }) => hits.map(({ id }) => id))).size).toBe(40);
});

describe('a snippet', () => {
  async function snippet(query: string) {
    const [hit] = (await provider.search({ query })).hits;
    return hit.snippet.map(({ text, marked }) => (marked ? `[${text}]` : text)).join('');
  }

  test.each([
    ['boiling bean', 'Grind the [beans] & [boil] water.'],
    ['haulAway', 'Pulls the line in.'],
    ['--frozen-lockfile', 'pnpm install [--frozen-lockfile] pnpm add @remirror/react'],
    ['laptop', 'Getting the packages onto a [laptop].'],
    ['准时点', '灯塔每晚[准时点]亮'],
    ['塔', '灯[塔]每晚准时点亮'],
  ])('marks "%s"', async (query, expected) => {
    expect(await snippet(query)).toBe(expected);
  });

  test('starts with the sentence that matches, and ends between words', async () => {
    expect(await snippet('albatross lands')).toMatch(
      /^Then the \[albatross\] \[lands\]\. .{50,110}(Waves|roll|out\.) …$/,
    );
  });
});
