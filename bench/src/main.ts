import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, homedir, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Bench } from './bench.ts';
import { againstDocusaurus, againstHugo, locales, realSite, smallAgainstHugo, withPlugin } from './measures/builds.ts';
import { saveToScreen } from './measures/dev.ts';
import { growth, huge, scriptEdit } from './measures/growth.ts';
import { againstStarlight, scores } from './measures/lighthouse.ts';
import { apiAgainstDocusaurus, apiReference } from './measures/openapi.ts';
import { installAll } from './peers.ts';
import { printRows, type Row } from './table.ts';

const MEASURES: Record<string, (bench: Bench) => Promise<Row[]>> = {
  hugo: againstHugo,
  small: smallAgainstHugo,
  docusaurus: againstDocusaurus,
  plugin: withPlugin,
  script: scriptEdit,
  growth,
  huge,
  locales,
  api: apiReference,
  'api-peer': apiAgainstDocusaurus,
  dev: saveToScreen,
  lighthouse: againstStarlight,
  site: realSite,
  scores,
};

const HELP = `Usage: node bench/run.mjs [MEASURE...] [options]

Build Octavo first, with "turbo run build". Without a measure, all those that have their input are run.

Measures:
  hugo         A cold build of 10,000 pages, and a rebuild after one edit, against Hugo
  small        A cold build of 100 pages, against Hugo
  docusaurus   A cold build of 1,000 pages, against Docusaurus with future.faster
  plugin       The same with remark-smartypants in both, and the pages that it runs on after one edit
  script       The files that change when one of 1,000 pages with JavaScript is edited
  growth       Time, memory and output at ten times the size, for shapes that could grow faster
  huge         The same from 10,000 to 100,000 pages
  locales      A cold build of ten locales of 1,000 pages, against 10,000 pages in one
  api          A cold build of 2,000 OpenAPI operations, against 2,000 pages and 200 operations
  api-peer     A cold build of 100 operations, against Docusaurus with its OpenAPI plugin
  dev          Save to screen at 100, 1,000 and 10,000 pages, and Docusaurus's at 1,000
  lighthouse   Lighthouse's mobile performance score of a page, against Starlight
  site         A cold build of the site that --site names, against Hugo and Docusaurus
  scores       Lighthouse's four scores for each --page of the built site that --built names
  install      Only install the peers

Options:
  --runs N           Runs of which to take the median (default: 3)
  --scale X          Multiplies every number of pages; 0.01 tries the benchmark out
  --generator FILE   Writes the pages, when run as: node FILE OUT PAGES PAGES_PER_FOLDER
  --site DIR         A site folder in Docusaurus's layout
  --built DIR        The output of "octavo build"
  --page PATH        A path below its base URL; may be repeated (default: /)
  --peers DIR        Where peers are installed (default: ~/.cache/octavo-bench)`;

function refuse(problem: string): never {
  console.error(`${problem}\n\n${HELP}`);
  process.exit(2);
}

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { ...text, default: '3' },
    scale: { ...text, default: '1' },
    generator: text,
    site: text,
    built: text,
    page: { ...text, multiple: true, default: ['/'] },
    peers: { ...text, default: join(homedir(), '.cache', 'octavo-bench') },
    help: { type: 'boolean', short: 'h' },
  },
});
if (values.help) {
  console.log(HELP);
  process.exit();
}

const lacksInput = (name: string) => (name === 'site' && !values.site) || (name === 'scores' && !values.built);
const chosen = positionals.length > 0 ? positionals : Object.keys(MEASURES).filter((name) => !lacksInput(name));
for (const name of chosen) {
  if (name !== 'install' && !Object.hasOwn(MEASURES, name)) refuse(`There is no measure "${name}".`);
  if (lacksInput(name)) refuse(`The measure "${name}" needs ${name === 'site' ? '--site' : '--built'}.`);
}
if (!/^[1-9]\d*$/.test(values.runs) || !(Number(values.scale) > 0)) refuse('--runs and --scale must be above 0.');

const bench: Bench = {
  runs: Number(values.runs),
  scale: Number(values.scale),
  generator: values.generator && resolve(values.generator),
  site: values.site && resolve(values.site),
  built: values.built && resolve(values.built),
  pages: values.page,
  peersDir: resolve(values.peers),
  workDir: mkdtempSync(join(tmpdir(), 'octavo-bench-')),
};
mkdirSync(bench.peersDir, { recursive: true });
process.on('exit', () => rmSync(bench.workDir, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, Node ${process.version}`);
console.log(`Medians of ${bench.runs} runs. Memory is the peak of the sum over all processes.`);
for (const name of chosen) {
  try {
    const measure = MEASURES[name];
    if (measure) printRows(name, await measure(bench));
    else await installAll(bench);
  } catch (thrown) {
    console.error(`\n${name} failed: ${thrown instanceof Error ? thrown.message : thrown}`);
    process.exitCode = 1;
  }
}
