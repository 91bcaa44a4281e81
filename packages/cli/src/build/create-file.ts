import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CliError, messageOf } from '../errors.ts';

const MOST_BYTES_PER_UNIT = 3;

/** Node would measure each text before it encoded it, and allocate for each. */
const reused = Buffer.allocUnsafeSlow(1 << 20);

function encode(pieces: string[]): Uint8Array {
  const most = pieces.reduce((sum, piece) => sum + piece.length, 0) * MOST_BYTES_PER_UNIT;
  const buffer = most <= reused.length ? reused : Buffer.allocUnsafeSlow(most);
  let size = 0;
  for (const piece of pieces) size += buffer.write(piece, size);
  return buffer.subarray(0, size);
}

/** Text may come in pieces. This fails if the file exists, for it might be a link to a published one. */
export function createFile(dir: string, name: string, content: string | string[] | Uint8Array): void {
  const file = join(dir, name);
  const bytes = content instanceof Uint8Array ? content : encode(typeof content === 'string' ? [content] : content);
  try {
    writeFileSync(file, bytes, { flag: 'wx' });
  } catch (thrown) {
    // Node's error for a full disk names no file.
    throw new CliError(`cannot write ${file}: ${messageOf(thrown)}`);
  }
}
