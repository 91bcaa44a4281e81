// Writes each example as the one file that its page shows. octavo.yaml mounts the folder at examples.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inline } from './inline.ts';

const SOURCES = fileURLToPath(new URL('../../src/examples', import.meta.url));
const OUT = fileURLToPath(new URL('../../generated/examples', import.meta.url));

const names = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.tsx'));
rmSync(OUT, { recursive: true, force: true });
for (const name of names) {
  mkdirSync(dirname(join(OUT, name)), { recursive: true });
  writeFileSync(join(OUT, name), inline(join(SOURCES, name)));
}
console.log(`${names.length} examples`);
