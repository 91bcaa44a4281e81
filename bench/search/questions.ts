// Questions as readers type them, each with a pattern for the addresses that answer it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSite } from '@octavo/manifest';
import createLocalProvider from '../../packages/search/src/local/provider.ts';
import { engines } from './engines.ts';
import { type Rows, type Trial, visit } from './trial.ts';

const TOP = 3;
const TARGET = 90;

export type Question = [text: string, answer: string];

export const readQuestions = (file: string): Question[] => JSON.parse(readFileSync(file, 'utf8')).questions;

const percent = (part: number, whole: number) => Math.round((1000 * part) / whole) / 10;

/** Counts the questions that have an answer among the first addresses. With `anchors` off, any section of a page will do. */
async function countAnswered(
  questions: Question[],
  ask: (text: string) => Promise<string[]>,
  anchors: boolean,
  listMisses = false,
) {
  let answered = 0;
  for (const [text, answer] of questions) {
    // A pattern's anchor runs from its # to the end of its alternative.
    const pattern = new RegExp(anchors ? answer : answer.replace(/(?<=\w)#(?:\([^)]*\)|[^|()])*/g, ''));
    const shown = (await ask(text)).slice(0, TOP);
    if (shown.some((address) => pattern.test(address))) answered++;
    else if (listMisses) console.log(`"${text}": ${answer}, not ${shown.join(' ')}`);
  }
  return answered;
}

/** Asks both engines in Chromium, from the docs version that readers get by default. */
export async function measureQuestions(trial: Trial): Promise<Rows> {
  const home = trial.pages.find(({ tag }) => tag === 'default') ?? trial.pages[0];
  if (!home || !trial.questions.length) throw new Error('This needs a site with pages, and questions for it.');
  const answered: number[] = [];
  for (const [name, open] of Object.entries(engines)) {
    const tab = await visit(trial, home);
    const engine = await open(tab, home);
    const ask = async (text: string) => (await engine(text)).urls.map((url) => url.replace(trial.server.origin, ''));
    // Pagefind ranks pages, so only Octavo has to lead to the very section.
    answered.push(await countAnswered(trial.questions, ask, name === 'Octavo', name === 'Octavo' && trial.listMisses));
    await tab.close();
  }
  const count = trial.questions.length;
  const [Octavo = 0, Pagefind = 0] = answered.map((part) => percent(part, count));
  const met = Octavo >= TARGET && Octavo > Pagefind;
  return { 'question, top three': { queries: count, Octavo, Pagefind, target: TARGET, met } };
}

/** Asks the source of Octavo's engine in Node, which takes a second, for work on ranking. */
export async function measureRanking(manifest: string, questions: Question[], listMisses: boolean): Promise<Rows> {
  const read = (file: string) => readFileSync(join(manifest, file), 'utf8');
  globalThis.fetch = async (url) => new Response(read(decodeURIComponent(String(url).replace('/_octavo/', ''))));
  const latest = parseSite(read('site.json')).collections.flatMap(({ id, versions }) =>
    versions.filter(({ isLast }) => isLast).map(({ name }) => `docs-${id}-${name}`),
  );
  const provider = createLocalProvider('/');
  const ask = async (query: string) =>
    (await provider.search({ query, tags: ['default', ...latest], lazySnippets: true })).hits.map(({ url }) => url);
  const Octavo = percent(await countAnswered(questions, ask, true, listMisses), questions.length);
  return { 'question, top three': { queries: questions.length, Octavo, target: TARGET, met: Octavo >= TARGET } };
}
