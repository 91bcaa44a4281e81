// Bundling is most of the time that a small site takes to build, and many sites of the tests have the same code.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cacheDirOf } from '../../packages/cli/src/cache-dir.ts';

const SHARED = fileURLToPath(new URL('../../node_modules/.cache/octavo-test-bundles', import.meta.url));

/** The files that tell one bundle from another, and the lines of each that do. */
const TELLING = [
  [/\.([cm]?[jt]sx?|s?css)$/, /.+/gs],
  [/\.mdx?$/, /^(import .*(?<!@theme\/\w+['"];?)|export .*)$/gm],
  [/^octavo\.\w+$/, /\b(baseUrl|pagePath|customCss|app|mounts)\b\W+[^\s,]+|\bsearch\W+false/g],
] as const;

function likelyBundle(site: string, flags: string[]) {
  const signs = readdirSync(site, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const lines = entry.isFile() && TELLING.find(([names]) => names.test(entry.name))?.[1];
    const file = join(entry.parentPath, entry.name);
    return (
      (lines &&
        readFileSync(file, 'utf8')
          .match(lines)
          ?.map((sign) => relative(site, file) + sign)) ||
      []
    );
  });
  const baseUrl = flags.includes('--base-url') && flags[flags.indexOf('--base-url') + 1];
  return createHash('sha1')
    .update(JSON.stringify([baseUrl, signs.sort()]))
    .digest('hex');
}

/**
 * Starts an empty cache folder with the bundle of a like site, and returns a function that shares the bundle which the
 * build has left there. A build checks a cached bundle against all its inputs, so a wrong guess costs only time.
 */
export function borrowBundle(site: string, cache: string, flags: string[]) {
  const [shared, own] = [join(SHARED, likelyBundle(site, flags)), join(cacheDirOf(site, cache), 'bundle')];
  for (const file of [shared, own]) mkdirSync(dirname(file), { recursive: true });
  if (existsSync(shared)) copyFileSync(shared, own);
  return () => {
    if (!existsSync(own)) return;
    // Other processes may be reading it.
    copyFileSync(own, `${shared}.${process.pid}`);
    renameSync(`${shared}.${process.pid}`, shared);
  };
}
