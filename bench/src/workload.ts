import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from './bench.ts';
import { filesIn, writeFiles } from './files.ts';
import { run } from './processes.ts';

/** A site folder that holds only docs/. */
export interface Workload {
  dir: string;
  /** Its size in words, such as "1,000 pages". */
  label: string;
  /** A page from the middle: its file within docs/, and its path below the docs' own. */
  sample: { file: string; path: string };
}

/** Writes a fresh site, so that a measure may edit it. */
export async function makeWorkload(bench: Bench, fullSize: number, layout?: 'flat'): Promise<Workload> {
  const pages = Math.max(2, Math.round(fullSize * bench.scale));
  const perFolder = layout === 'flat' ? pages : 50;
  const dir = mkdtempSync(join(bench.workDir, 'content-'));
  if (bench.generator)
    await run({ program: process.execPath, args: [bench.generator, dir, `${pages}`, `${perFolder}`] });
  else
    for (let n = 0; n < pages; n++)
      writeFiles(join(dir, 'docs'), { [fileOf(n, perFolder)]: page(n, pages, perFolder) });

  const files = filesIn(join(dir, 'docs'));
  const file = files[files.length >> 1];
  if (!file) throw new Error('the generator wrote nothing into docs/');
  return { dir, label: `${pages.toLocaleString('en')} pages`, sample: { file, path: file.replace(/\.mdx?$/, '') } };
}

const LOCALES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt', 'ru', 'sv', 'tr'];

/** Writes as many pages, in ten locales that all show the originals. */
export async function makeUntranslatedWorkload(bench: Bench, fullSize: number): Promise<Workload> {
  const workload = await makeWorkload(bench, fullSize / LOCALES.length);
  writeFiles(workload.dir, { 'octavo.yaml': `i18n: {locales: [${LOCALES}]}\n` });
  return { ...workload, label: `${LOCALES.length} locales of ${workload.label}` };
}

/** The same, but each locale has a text of its own in every file. */
export async function makeTranslatedWorkload(bench: Bench, fullSize: number): Promise<Workload> {
  const workload = await makeUntranslatedWorkload(bench, fullSize);
  const originals = filesIn(join(workload.dir, 'docs'));
  for (const [index, locale] of [...LOCALES.entries()].slice(1)) {
    const dir = join(workload.dir, 'i18n', locale, 'docusaurus-plugin-content-docs', 'current');
    for (const file of originals) {
      writeFiles(dir, { [file]: reworded(readFileSync(join(workload.dir, 'docs', file), 'utf8'), index) });
    }
  }
  return workload;
}

/** Shifts the vowels of prose and the digits of code, so that a locale can reuse little of another's work. Links and headings stay. */
function reworded(page: string, shift: number) {
  const shifted = (text: string, signs: string, by: number) =>
    text.replace(new RegExp(`[${signs}]`, 'g'), (sign) => signs.charAt((signs.indexOf(sign) + by) % signs.length));
  let isCode = false;
  const lines = page.split('\n').map((line) => {
    if (/^(```|~~~)/.test(line)) isCode = !isCode;
    if (isCode) return shifted(line, '0123456789', shift);
    if (/^(#|:::|<|import |\w+:)/.test(line)) return line;
    const reword = (text: string) => shifted(shifted(text, 'aeiou', shift), 'tnsr', Math.floor(shift / 5));
    return line
      .split(/(\]\(.*?\))/)
      .map((part, index) => (index % 2 ? part : reword(part)))
      .join('');
  });
  return lines.join('\n');
}

const fileOf = (n: number, perFolder: number) => `part${Math.floor(n / perFolder)}/topic${n}.md`;

/** A xorshift generator of fractions, so that a page depends on its number alone. */
export function fractions(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

const VOCABULARY_SIZE = 30_000;

/** Spells a number in pairs of a consonant and a vowel, so that common words are short. */
function spell(rank: number): string {
  const pair = 'tnsrldmpkvbg'.charAt(rank % 12) + 'eaoiu'.charAt(rank % 5);
  return rank < 60 ? pair : pair + spell(Math.floor(rank / 60));
}

/** The fourth power makes a few words very common and most of them rare, as in real text. */
export const wordsFrom = (next: () => number) => (): string => spell(60 + Math.floor(VOCABULARY_SIZE * next() ** 4));

/** About 5 kB of reference documentation: prose, links, a table and code in four languages, none of it repeated. */
function page(n: number, pages: number, perFolder: number) {
  const next = fractions(n);
  const upTo = (limit: number) => Math.floor(next() * limit);
  const many = (count: number, make: () => string, separator = ' ') =>
    Array.from({ length: count }, make).join(separator);
  const word = wordsFrom(next);
  const Word = () => word().replace(/^./, (letter) => letter.toUpperCase());
  const phrase = (length: number) => `${Word()} ${many(length - 1, word)}`;
  const link = () => `[${many(2, word)}](../${fileOf(upTo(pages), perFolder)})`;
  const prose = () =>
    `${phrase(18)}. ${phrase(6)} \`${word()}()\` ${many(9, word)}, _${word()}_ ${link()}. ${phrase(22)}.`;

  return `---
title: ${phrase(2)} ${n}
description: ${phrase(12)}.
---

${prose()}

## ${phrase(2)}

${prose()}

~~~sh
${many(2, () => `npx ${word()} ${word()} --${word()} ./${word()}/${word()}.json # ${many(3, word)}`, '\n')}
~~~

## ${phrase(3)}

${prose()}

~~~tsx
export function ${Word()}({ items }: { items: ${Word()}[] }) {
${many(4, () => `  const [${word()}, set${Word()}] = use${Word()}<number>(${upTo(500)}, '${word()}');`, '\n')}
  return <p ${word()}="${word()}">{items.map((item) => <b key={item.id}>${phrase(4)}</b>)}</p>;
}
~~~

### ${phrase(2)}

${many(4, () => `1. ${phrase(14)}.`, '\n')}

~~~yaml
${word()}:
${many(5, () => `  ${word()}${Word()}: ${next() < 0.5 ? upTo(9000) : many(2, word)}`, '\n')}
~~~

## ${phrase(2)}

${prose()}

| Name | Type | Use |
| :-- | :-- | :-- |
${many(5, () => `| **${word()}** | \`${Word()}\` | ${phrase(8)} |`, '\n')}

~~~python
def ${word()}_${word()}(${word()}, retries=${upTo(9)}):
    """${phrase(8)}."""
    return [${word()}(item) for item in ${word()} if item.${word()} > ${upTo(100)}]
~~~

${prose()}
`;
}
