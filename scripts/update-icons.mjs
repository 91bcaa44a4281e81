// Writes the compiler's copy of the Lucide icons from an unpacked lucide-static package:
//   node scripts/update-icons.mjs path/to/lucide-static
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const source = process.argv[2];
const target = new URL('../go/internal/tool/icon/', import.meta.url);

const lines = readdirSync(join(source, 'icons'))
  .sort()
  .map((file) => {
    const [, shapes] = /<svg[^>]*>(.*)<\/svg>/s.exec(readFileSync(join(source, 'icons', file), 'utf8'));
    return `${basename(file, '.svg')}\t${shapes.replace(/\s*\n\s*/g, '').replace(/<(\w+)([^>]*) \/>/g, '<$1$2></$1>')}\n`;
  });

writeFileSync(new URL('lucide.tsv.gz', target), gzipSync(lines.join(''), { level: 9 }));
copyFileSync(join(source, 'LICENSE'), new URL('LICENSE.lucide', target));
