import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The version of this package, which the compiler must share. */
export const VERSION: string = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;

/** Names a file or folder of this package's compiled code. */
export function ownFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}
