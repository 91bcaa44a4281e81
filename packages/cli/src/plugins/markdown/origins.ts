// Leads from the rewritten text back to the author's. Marks travel in the text until it is whole.
import type { Origin } from '../../service/protocol.ts';

const MARK = /\uFDD0(\d+)([[\]])\uFDD1/;

export interface Origins {
  mark(text: string, origin: Omit<Origin, 'offset'>): string;
  /** Takes the marks out, and tells where each was. */
  locate(marked: string): { text: string; origins: Origin[] };
}

export function createOrigins(): Origins {
  const origins: Origin[] = [];
  return {
    // A mark follows the first character of a node, or precedes its last, since escaping depends on those two.
    mark(text, origin) {
      const [first] = text;
      if (!first) return text;
      const index = origins.push({ ...origin, offset: 0 }) - 1;
      const rest = text.slice(first.length);
      return `${first}\uFDD0${index}[\uFDD1${origin.copy ? `${rest.slice(0, -1)}\uFDD0${index}]\uFDD1${rest.slice(-1)}` : rest}`;
    },
    locate(marked) {
      const pieces = marked.split(MARK);
      const found: Origin[] = [];
      let [text, offset, last] = ['', 0, ''];
      for (let i = 0; i < pieces.length; i += 3) {
        const piece = pieces[i] ?? '';
        text += piece;
        offset += Buffer.byteLength(piece);
        last = [...piece.slice(-2)].at(-1) ?? last;
        const origin = origins[Number(pieces[i + 1])];
        if (origin && pieces[i + 2] === ']') origin.end = offset + 1;
        else if (origin) found.push(Object.assign(origin, { offset: offset - Buffer.byteLength(last) }));
      }
      return { text, origins: found };
    },
  };
}
