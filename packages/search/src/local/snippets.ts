import type { MarkedText } from '../provider.ts';
import type { PageText } from './page-text.ts';
import { normalize, tokenize } from './tokens.ts';

/** Each token that matched, and the word of the query that it matched. */
type Matched = ReadonlyMap<string, string>;

interface Mark {
  start: number;
  end: number;
  word: string;
}

/** No token reaches across white space. */
const RUN = /\S+/g;
/** How much text goes before the first mark of a snippet, unless its sentence starts about there. */
const LEAD = 28;
/** This bounds the work on a very long section. */
const MAX_MARKS = 200;

function findMarks(text: string, matched: Matched): Mark[] {
  const marks: Mark[] = [];
  const starts = new Set([...matched.keys()].map((token) => token.slice(0, 1)));
  for (const { 0: run, index } of text.matchAll(RUN)) {
    if (marks.length >= MAX_MARKS) break;
    // Most runs are one plain word, and need no tokenizer.
    if (/^[A-Za-z][a-z]*[.,]?$/.test(run) && !starts.has(run.charAt(0).toLowerCase())) continue;
    const { words, aliases, operators } = tokenize(run);
    // Where normalizing changes a run's length, the places within it are unknown, so all of it is marked.
    const aligned = normalize(run).length === run.length;
    for (const token of [...words, ...aliases, ...operators]) {
      const word = matched.get(token.text);
      if (word === undefined) continue;
      // Where a query of one character found a pair, only that character is marked.
      const end = /^\p{Lo}$/u.test(word) ? token.start + word.length : token.end;
      marks.push({ start: index + (aligned ? token.start : 0), end: index + (aligned ? end : run.length), word });
    }
  }
  return marks.sort((a, b) => a.start - b.start);
}

function applyMarks(text: string, marks: Mark[], from: number, to: number): MarkedText {
  const parts: MarkedText = [];
  let at = from;
  for (const mark of marks) {
    const [start, end] = [Math.max(mark.start, at), Math.min(mark.end, to)];
    if (start >= end) continue;
    const previous = parts.at(-1);
    if (start === at && previous) previous.text += text.slice(start, end);
    else parts.push({ text: text.slice(at, start) }, { text: text.slice(start, end), marked: true });
    at = end;
  }
  return [...parts, { text: text.slice(at, to) }].filter((part) => part.text);
}

export function markMatches(text: string, matched: Matched): MarkedText {
  return applyMarks(text, findMarks(text, matched), 0, text.length);
}

/** Moves a cut back to the start of a word, if one is near, and never leaves it within a character. */
function cutAt(text: string, at: number) {
  if (at <= 0 || at >= text.length) return at <= 0 ? 0 : text.length;
  const space = text.lastIndexOf(' ', at);
  if (at - space < 16) return space + 1;
  return /[\udc00-\udfff]/.test(text.charAt(at)) ? at - 1 : at;
}

/** The stretch of about `length` characters that has most of the query's words. */
function snippetOf(text: string, matched: Matched, length: number): MarkedText {
  const marks = findMarks(text, matched);
  let best = { start: 0, words: 0 };
  marks.forEach(({ start }, first) => {
    const near = marks.slice(first).filter(({ end }) => end <= start + length / 2);
    const words = new Set(near.map(({ word }) => word)).size || 1;
    if (words > best.words) best = { start, words };
  });
  const sentence = text.lastIndexOf('. ', best.start);
  const sentenceStart = sentence < 0 ? 0 : sentence + 2;
  const from = best.start - sentenceStart <= LEAD * 1.5 ? sentenceStart : cutAt(text, best.start - LEAD);
  const to = cutAt(text, from + length);
  const parts = applyMarks(text, marks, from, text[to - 1] === ' ' ? to - 1 : to);
  return [...(from !== sentenceStart ? [{ text: '… ' }] : []), ...parts, ...(to < text.length ? [{ text: ' …' }] : [])];
}

/**
 * Prose reads better than code, so code is shown only for a word that the section has nowhere else: not in its prose,
 * and not in the heading that the reader sees above the snippet.
 */
export function bestSnippet(page: PageText, anchor: string, matched: Matched, length: number): MarkedText | undefined {
  const { heading, prose, code } = page.section(anchor);
  const wordsIn = (text: string) => new Set(findMarks(text, matched).map(({ word }) => word)).size;
  const sources = [prose, anchor ? '' : page.description, code].filter(Boolean);
  const allWords = new Set(matched.values()).size;
  let [best, most] = [page.description, -1];
  for (const source of sources) {
    const count = wordsIn(`${heading} ${source}`);
    if (count > most) [best, most] = [source, count];
    if (count === allWords) break;
  }
  return best ? snippetOf(best, matched, length) : undefined;
}
