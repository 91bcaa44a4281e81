// Compares Octavo's search with Pagefind's on the same built sites. docs/docs/search-design.md gives the method.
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
import { measureQuestions, measureRanking, readQuestions } from './questions.ts';
import { serve } from './server.ts';
import { measureSpeed } from './speed.ts';
import type { Rows, Trial } from './trial.ts';

const USAGE = `usage: node bench/search/run.mjs quality|questions|ranking|speed SITE... [OPTIONS]

  quality     how often a query that is derived from the content finds its page
  questions   how often a question in a reader's own words is answered
  ranking     the same for Octavo alone, in Node and without a build
  speed       what a first query downloads, and how long a later one takes
  --questions the file of questions (bench/search/questions/ and the name of the site's folder)
  --work      the folder for Pagefind and the built sites
  --reuse     keeps Pagefind's index from the last run, for a site that has not changed
  --seed      draws other queries
  --queries   the most queries of each kind for quality (200)
  --misses    lists the queries that Octavo missed

The exit status is 1 if a target is missed.`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    work: { type: 'string', default: join(tmpdir(), 'octavo-search-bench') },
    reuse: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    queries: { type: 'string', default: '200' },
    questions: { type: 'string' },
    misses: { type: 'boolean', default: false },
  },
});
const [part = '', ...folders] = positionals;
const measure = { quality: measureQuality, questions: measureQuestions, speed: measureSpeed }[part];
if ((!measure && part !== 'ranking') || !folders.length) {
  console.error(USAGE);
  process.exit(2);
}

const ownFile = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const work = resolve(options.work);
mkdirSync(work, { recursive: true });

function run(command: string, ...args: string[]) {
  execFileSync(command, [...args, '--base-url', '/'], { stdio: 'pipe', maxBuffer: 1 << 28 });
}

function questionsFor(name: string) {
  return ['questions', 'ranking'].includes(part)
    ? readQuestions(options.questions ?? ownFile(`questions/${name}.json`))
    : [];
}

function inNode(folder: string, name: string) {
  const manifest = join(work, name, 'manifest');
  run(ownFile('../../go/bin/octavoc'), 'compile', folder, '--out', manifest);
  return measureRanking(manifest, questionsFor(name), options.misses);
}

async function inBrowser(folder: string, name: string, measureWith: (trial: Trial) => Promise<Rows>) {
  const out = join(work, name, 'site');
  const pagefindOut = join(work, name, 'pagefind');
  run(
    process.execPath,
    ownFile('../../packages/cli/bin/octavo.js'),
    'build',
    folder,
    '--out',
    out,
    '--cache-dir',
    join(work, 'cache'),
  );
  const pages = listPages(out);
  console.log(`${pages.length} pages`);
  if (!options.reuse || !existsSync(pagefindOut)) await indexWithPagefind(work, pages, pagefindOut);

  const server = await serve(out, pagefindOut);
  const trial = {
    server,
    pages,
    seed: Number(options.seed),
    queries: Number(options.queries),
    questions: questionsFor(name),
    listMisses: options.misses,
  };
  return withBrowser([], (browser) => measureWith({ browser, ...trial })).finally(server.close);
}

for (const folder of folders) {
  const name = basename(resolve(folder));
  console.log(`\n${name}`);
  const rows = await (measure ? inBrowser(folder, name, measure) : inNode(folder, name));
  console.table(rows);
  if (Object.values(rows).some(({ met }) => met === false)) process.exitCode = 1;
}
