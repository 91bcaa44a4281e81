// The compiler accepts more than MDX does. What remark would refuse or misread is masked, by text of the same length.
import type { Landmark, RewriteJob } from '../../service/protocol.ts';

export type Span = Required<Landmark>;

export interface Masked {
  /** The author's text, without the fences that only hide MDX from other tools. */
  text: string;
  masked: string;
  /** The end of the front matter. */
  body: number;
  /** With offsets into the string. */
  landmarks: Span[];
  /** The titles of admonitions that have no brackets, by where each admonition starts. */
  titles: Map<number, { start: number; end: number }>;
}

/** Stands for a pipe within a cell. It is punctuation too, and in no keyboard. */
export const PIPE = '\u2E3E';

const blank = (text: string) => text.replace(/[^\n]/g, ' ');
const OPENER = /([ \t]*)(:{3,})([ \t]*)([\w-]+)(\[.*\])?(\{[^{}\n]*\})?(:?[ \t]*)(.*)/y;
const EXPLICIT_ID = /[ \t]*\\?\{#[^{}\n]+\}(?=[ \t]*$)/;

/** Turns the compiler's offsets, which count bytes, into those of a string. */
function offsetsOf({ text, body, landmarks = [] }: RewriteJob) {
  const bytes = Buffer.from(text);
  const found = new Map<number, number>();
  let [last, length] = [0, 0];
  for (const offset of [body, ...landmarks.flatMap(({ start, end = 0 }) => [start, end])].sort((a, b) => a - b)) {
    length += bytes.toString('utf8', last, offset).length;
    found.set(offset, length);
    last = offset;
  }
  return (offset = 0) => found.get(offset) ?? 0;
}

/** Writes over stretches of a text. Of two that overlap, the first counts. */
function overwrite(text: string, edits: [start: number, text: string][]) {
  let result = '';
  for (const [start, replacement] of edits.sort((a, b) => a[0] - b[0])) {
    if (start >= result.length) result += text.slice(result.length, start) + replacement;
  }
  return result + text.slice(result.length);
}

/** A stretch becomes one line, so that it stays one node whatever blocks it runs across. */
const opaque = (length: number, isMdx: boolean) =>
  isMdx ? `{${' '.repeat(length - 2)}}` : '<?'.padEnd(length - 2) + '?>'.slice(Math.max(0, 4 - length));

export function mask(job: RewriteJob): Masked {
  const { text, isMdx } = job;
  const at = offsetsOf(job);
  const landmarks = (job.landmarks ?? []).map(({ kind, start, end, value = '' }) => ({
    kind,
    start: at(start),
    end: at(end),
    value,
  }));
  const body = at(job.body);
  const fences: [number, string][] = [];
  const edits: [number, string][] = [[0, blank(text.slice(0, body))]];
  const titles: Masked['titles'] = new Map();
  const comments = new Set(landmarks.filter(({ kind }) => kind === 'comment').map(({ start }) => start));
  for (const landmark of landmarks) {
    const { kind, start, end } = landmark;
    if (kind === 'comment' || kind === 'formula' || (kind === 'tag' && isMdx)) {
      edits.push([start, opaque(end - start, isMdx)]);
    } else if (kind === 'code' && isMdx) {
      const code = text.slice(start, end);
      [landmark.start, landmark.end] = [end - code.trimStart().length, start + code.trimEnd().length];
      if (code.trim().length > 1) edits.push([landmark.start, opaque(code.trim().length, isMdx)]);
    } else if (kind === 'pipe') {
      edits.push([start, PIPE]);
    } else if (kind === 'fence') {
      fences.push([start, blank(text.slice(start, end))]);
    } else if (kind === 'heading') {
      const id = EXPLICIT_ID.exec(text.slice(start, `${text}\n`.indexOf('\n', start)));
      if (id) edits.push([start + id.index, blank(id[0])]);
    } else if (kind === 'admonition') {
      OPENER.lastIndex = start;
      const [line, indent = '', colons, , name, label, attributes = '', , title = ''] = OPENER.exec(text) ?? [];
      if (!line) continue;
      const titleStart = start + line.length - title.length;
      // A whole admonition on one line, or one with a comment there, is left to the compiler as a paragraph.
      const hasComment = [...line.matchAll(/[<{]/g)].some(({ index }) => comments.has(start + index));
      if (hasComment || title.trimEnd().endsWith(':::')) continue;
      edits.push([start, `${indent}${colons}${name}${label ?? ''}${attributes}`.padEnd(line.length)]);
      if (title && !label) titles.set(start + indent.length, { start: titleStart, end: start + line.trimEnd().length });
    }
  }
  return { text: overwrite(text, fences), masked: overwrite(text, [...edits, ...fences]), body, landmarks, titles };
}

/** Masks the tag or the brace that a parser's error is about. */
export function maskMistake(text: string, error: { reason?: string; line?: number; column?: number }): string {
  const [, line = error.line, column = error.column] =
    /closing tag for .*?\((\d+):(\d+)-/.exec(error.reason ?? '') ?? [];
  if (!line || !column) return text;
  const offset = text.split('\n', Number(line) - 1).reduce((sum, { length }) => sum + length + 1, Number(column) - 1);
  const isBrace = /brace|expression/.test(error.reason ?? '');
  const start = isBrace ? unclosedBrace(text, offset) : text.lastIndexOf('<', offset);
  const [mistake] = /^<[^<>\n]*>|^[<{]./s.exec(text.slice(start)) ?? [];
  if (start < 0 || !mistake) return text;
  return overwrite(text, [[start, opaque(mistake.length, true)]]);
}

/** The last brace up to an offset that nothing closes. */
function unclosedBrace(text: string, offset: number) {
  for (let at = Math.min(offset, text.length - 1), depth = 0; at >= 0; at--) {
    if (text[at] === '}') depth++;
    else if (text[at] === '{' && depth-- === 0) return at;
  }
  return text.lastIndexOf('{', offset);
}
