// The lines that a block marks, by its metastring or by comments in the code.

const RANGES = /\{([\d,\s-]+)\}/;
const MAGIC_COMMENT = /^\s*(?:\/\/|#|--|%|;|\{?\/\*|<!--)\s*highlight-(next-line|start|end)\s*(?:\*\/\}?|-->)?\s*$/;

/** Returns the code without those comments, and whether each of its lines is marked. */
export function markedLines(code: string, metastring = ''): { text: string; marked: boolean[] } {
  const ranges = (RANGES.exec(metastring)?.[1]?.split(',') ?? []).map((range) => range.split('-').map(Number));
  const lines: string[] = [];
  const marked: boolean[] = [];
  let pending: string | undefined;
  for (const line of code.replace(/\r?\n$/, '').split(/\r?\n/)) {
    const comment = MAGIC_COMMENT.exec(line)?.[1];
    if (comment) {
      pending = comment === 'end' ? undefined : comment;
      continue;
    }
    const number = lines.push(line);
    marked.push(!!pending || ranges.some(([first = 0, last = first]) => first <= number && number <= last));
    if (pending === 'next-line') pending = undefined;
  }
  return { text: lines.join('\n'), marked };
}
