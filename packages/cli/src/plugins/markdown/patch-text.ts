// Makes a plugin's changes to a run of inlines in the author's text. What stays keeps its spelling, and so its meaning:
// the compiler has syntax, such as ==marks== and [!NOTE], that is plain text to remark.
import { diffArrays } from 'diff';
import type { Nodes } from 'mdast';
import type { Written } from './source.ts';

/** Past this many changed words, a text is written anew. Comparing takes the square of it. */
const MAX_EDITS = 500;
const WORD = /[\p{L}\p{N}]+|./gsu;
const SPELLING = /\\[!-/:-@[-`{-~]|&#?\w{1,32};|[ \t]*\n[ \t>]*|./suy;
const AT_LINE_START = /(^|\n)[ \t>]*$/;

/** A word, a sign or a whole node. */
interface Token {
  /** Only text has one. */
  value?: string;
  spelling?: string;
  node?: Nodes;
}

export interface InlineWriter {
  /** Escapes text, given the characters around it. */
  text(value: string, before: string, after: string): string;
  node(node: Nodes): string;
}

/** Pairs each word of a value with its spelling, which may have escapes, references and margins. */
function wordsOf(value: string, source: string): Token[] {
  const words = value.match(WORD) ?? [];
  if (value === source) return words.map((word) => ({ value: word, spelling: word }));
  let at = 0;
  const tokens = words.map((word) => {
    const start = at;
    for (const character of word) {
      SPELLING.lastIndex = at;
      const [spelling = ''] = SPELLING.exec(source) ?? [];
      // What looks like a reference may be none.
      const isLiteral = character === '&' && spelling !== '&amp;' && /^&[a-z]/i.test(spelling);
      at += isLiteral ? 1 : spelling.length;
    }
    return { value: word, spelling: source.slice(start, at) };
  });
  return source.slice(at).trim() === '' ? tokens : [{ spelling: source }];
}

/** Keeps text that has moved to the start of a line from opening a block. */
const asLineStart = (text: string) =>
  text
    .replace(/^(?:[ \t]*\n[ \t>]*|[ \t]+)+/, '')
    .replace(/^[#>+*=:|~-]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');

/** Gives the text for `added`, in place of that of `removed`, which runs up to `end` and follows `before`. */
export function patchInlines(
  source: string,
  { removed, added, end, before }: { removed: Written[]; added: Nodes[]; end: number; before: string },
  write: InlineWriter,
): string {
  const old = removed.flatMap(({ type, start, fields }, i): Token[] =>
    type === 'text' ? wordsOf(fields, source.slice(start, removed[i + 1]?.start ?? end)) : [{}],
  );
  const now = added.flatMap((node): Token[] =>
    node.type === 'text' ? (node.value.match(WORD) ?? []).map((value) => ({ value })) : [{ node }],
  );
  const comparator = (a: Token, b: Token) => a.value !== undefined && a.value === b.value;
  const changes = diffArrays(old, now, { comparator, maxEditLength: MAX_EDITS }) ?? [
    { added: true, removed: false, value: now },
  ];

  let [text, at] = ['', 0];
  const tail = () => (before + text.slice(-80)).slice(-80);
  for (const [i, change] of changes.entries()) {
    if (!change.added) {
      const kept = old.slice(at, at + change.value.length).map(({ spelling }) => spelling);
      const hasMoved = i > 0 && old[at - 1]?.value !== '\n' && AT_LINE_START.test(tail());
      if (!change.removed) text += hasMoved ? asLineStart(kept.join('')) : kept.join('');
      at += kept.length;
      continue;
    }
    let words = '';
    for (const [j, { value = '', node }] of change.value.entries()) {
      words += value;
      if (!node && j < change.value.length - 1) continue;
      const next = node ? write.node(node) : '';
      const previous = AT_LINE_START.test(tail()) ? '\n' : tail().slice(-1);
      if (words) text += write.text(words, previous, next[0] ?? old[at]?.value?.[0] ?? ' ');
      // Or a link would become an image.
      if (next.startsWith('[')) text = text.replace(/(?<!\\)!$/, '\\!');
      [text, words] = [text + next, ''];
    }
  }
  return text;
}
