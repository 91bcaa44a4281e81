import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';

const checksum = (body: Uint8Array) => createHash('sha1').update(body).digest();
const CHECKSUM_LENGTH = 20;

/** Takes a missing or damaged file for none. */
export function readCacheFile<Entry>(file: string): Entry | undefined {
  try {
    const data = readFileSync(file);
    const body = data.subarray(CHECKSUM_LENGTH);
    return checksum(body).equals(data.subarray(0, CHECKSUM_LENGTH)) ? deserialize(body) : undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the file was written. A site builds without a cache too. */
export function writeCacheFile(file: string, entry: object): boolean {
  const body = serialize(entry);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.new`, Buffer.concat([checksum(body), body]));
    renameSync(`${file}.new`, file);
    return true;
  } catch {
    return false;
  }
}
