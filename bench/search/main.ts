// Compares Octavo's search with Pagefind's on the same built sites. docs/docs/search.md gives the method.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { withBrowser } from '../src/browser.ts';
import { indexWithPagefind } from './pagefind.ts';
import { listPages } from './pages.ts';
import { measureQuality } from './quality.ts';
import { serve } from './server.ts';
import { measureSpeed } from './speed.ts';

const USAGE = `usage: node bench/search/run.mjs quality|speed SITE... [OPTIONS]

  quality   how often a query that is derived from the content finds its page
  speed     what a first query downloads, and how long a later one takes
  --work    the folder for Pagefind and the built sites
  --reuse   keeps Pagefind's index from the last run, for a site that has not changed
  --seed    draws other queries
  --queries the most queries of each kind for quality (200)
  --misses  lists the queries that Octavo missed

The exit status is 1 if a target is missed.`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    work: { type: 'string', default: join(tmpdir(), 'octavo-search-bench') },
    reuse: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    queries: { type: 'string', default: '200' },
    misses: { type: 'boolean', default: false },
  },
});
const [part = '', ...folders] = positionals;
const measure = { quality: measureQuality, speed: measureSpeed }[part];
if (!measure || !folders.length) {
  console.error(USAGE);
  process.exit(2);
}

const octavo = fileURLToPath(new URL('../../packages/cli/bin/octavo.js', import.meta.url));
const work = resolve(options.work);
mkdirSync(work, { recursive: true });

for (const folder of folders) {
  const name = basename(resolve(folder));
  const out = join(work, name, 'site');
  const pagefindOut = join(work, name, 'pagefind');
  const build = [octavo, 'build', folder, '--out', out, '--base-url', '/', '--cache-dir', join(work, 'cache')];
  execFileSync(process.execPath, build, { stdio: 'pipe', maxBuffer: 1 << 28 });
  const pages = listPages(out);
  if (!options.reuse || !existsSync(pagefindOut)) await indexWithPagefind(work, pages, pagefindOut);

  const server = await serve(out, pagefindOut);
  console.log(`\n${name}: ${pages.length} pages`);
  const trial = {
    server,
    pages,
    seed: Number(options.seed),
    queries: Number(options.queries),
    listMisses: options.misses,
  };
  const rows = await withBrowser([], (browser) => measure({ browser, ...trial }));
  console.table(rows);
  if (Object.values(rows).some(({ met }) => met === false)) process.exitCode = 1;
  server.close();
}
