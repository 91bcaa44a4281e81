import { appendFileSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { Bench, Project } from '../bench.ts';
import { filesIn, sizeOf, writeFiles } from '../files.ts';
import { npmPeer, VERSIONS } from '../peers.ts';
import { type Cost, run } from '../processes.ts';
import { median, megabytes, type Row, ratio } from '../table.ts';
import { docusaurus } from '../tools/docusaurus.ts';
import { hugo } from '../tools/hugo.ts';
import { octavo } from '../tools/octavo.ts';
import { makeTranslatedWorkload, makeWorkload } from '../workload.ts';

interface Trial {
  label: string;
  run: () => Promise<Cost>;
}

type Result = Cost & Row;

function cold(project: Project, what: string): Trial {
  return {
    label: `${project.name}, ${what}`,
    run() {
      for (const path of project.leftovers) rmSync(path, { recursive: true, force: true });
      return run(project.build);
    },
  };
}

/** Runs the trials in turn, round after round, so that a change in the machine's speed touches them alike. */
async function inTurn<const T extends Trial[]>({ runs }: Bench, ...trials: T): Promise<{ [K in keyof T]: Result }> {
  const series = trials.map((trial) => ({ trial, costs: [] as Cost[] }));
  for (let round = 1; round <= runs; round++) {
    for (const { trial, costs } of series) {
      const cost = await trial.run();
      console.error(`  run ${round}: ${trial.label}: ${cost.seconds.toFixed(2)} s`);
      costs.push(cost);
    }
  }
  return series.map(({ trial, costs }) => {
    const seconds = median(costs.map((cost) => cost.seconds));
    const bytes = median(costs.map((cost) => cost.bytes));
    return { label: trial.label, value: `${seconds.toFixed(2)} s, ${megabytes(bytes)}`, seconds, bytes };
  }) as { [K in keyof T]: Result };
}

export async function againstHugo(bench: Bench): Promise<Row[]> {
  const { dir, label } = await makeWorkload(bench, 10_000);
  const peer = await hugo(bench, dir);
  const pagefind = (await npmPeer(bench, 'pagefind')).command('pagefind', ['--site', peer.outDir]);
  const [ours, theirs, search] = await inTurn(bench, cold(octavo(bench, dir), label), cold(peer, label), {
    label: `Pagefind ${VERSIONS.pagefind}, on Hugo's output`,
    run: () => run(pagefind),
  });
  return [
    ...[ours, theirs, search],
    ratio('Time, Octavo / Hugo', ours.seconds / theirs.seconds, ['at most', 0.75]),
    ratio('Memory, Octavo / Hugo', ours.bytes / theirs.bytes, ['below', 1]),
    ratio('Time, Octavo / (Hugo + Pagefind)', ours.seconds / (theirs.seconds + search.seconds)),
  ];
}

export async function againstDocusaurus(bench: Bench): Promise<Row[]> {
  const { dir, label } = await makeWorkload(bench, 1000);
  const [ours, theirs] = await inTurn(
    bench,
    cold(octavo(bench, dir), label),
    cold(await docusaurus(bench, dir), label),
  );
  return [
    ...[ours, theirs],
    ratio('Time, Docusaurus / Octavo', theirs.seconds / ours.seconds, ['at least', 8]),
    ratio('Memory, Docusaurus / Octavo', theirs.bytes / ours.bytes),
  ];
}

const COUNTING_PLUGIN = `import { appendFileSync } from 'node:fs';
export default () => (_, file) => appendFileSync('runs.log', file.path + '\\n');`;

export async function withPlugin(bench: Bench): Promise<Row[]> {
  const { dir, label, sample } = await makeWorkload(bench, 1000);
  const { modulesDir } = await npmPeer(bench, 'smartypants');
  // A page that the plugin leaves as it is costs Octavo less.
  for (const file of filesIn(join(dir, 'docs'))) appendFileSync(join(dir, 'docs', file), `\nIt's "quoted" -- twice.\n`);
  const peer = await docusaurus(bench, dir, createRequire(modulesDir).resolve('remark-smartypants'));
  symlinkSync(modulesDir, join(dir, 'node_modules'));
  writeFiles(dir, { 'octavo.yaml': 'docs: {remarkPlugins: [remark-smartypants]}\n' });
  const own = octavo(bench, dir);
  const [ours, theirs] = await inTurn(bench, cold(own, label), cold(peer, label));
  for (const { name, outDir } of [own, peer]) {
    const html = readFileSync(join(outDir, 'docs', sample.path, 'index.html'), 'utf8');
    if (!html.includes('“quoted”')) throw new Error(`${name} has not run the plugin`);
  }

  writeFiles(dir, {
    'octavo.yaml': 'docs: {remarkPlugins: [remark-smartypants, ./count.mjs]}\n',
    'count.mjs': COUNTING_PLUGIN,
  });
  const cached = octavo(bench, dir, 'cached');
  await run(cached.build);
  writeFiles(dir, { 'runs.log': '' });
  appendFileSync(join(cached.docsDir, sample.file), '\nAn edit.\n');
  const warm = await run(cached.build);
  const runs = readFileSync(join(dir, 'runs.log'), 'utf8').split('\n').length - 1;
  return [
    ...[ours, theirs],
    ratio('Time, Docusaurus / Octavo', theirs.seconds / ours.seconds, ['at least', 5]),
    { label: 'Octavo, after one edit', value: `${warm.seconds.toFixed(2)} s` },
    { label: 'Pages that the plugin then runs on', value: `${runs}`, target: { text: '1', isMet: runs === 1 } },
  ];
}

export async function rebuild(bench: Bench): Promise<Row[]> {
  const { dir, label, sample } = await makeWorkload(bench, 10_000);
  const cached = octavo(bench, dir, 'cached');
  await run(cached.build);
  let edits = 0;
  const [fresh, warm] = await inTurn(bench, cold(octavo(bench, dir), `${label}, cold`), {
    label: `Octavo, ${label}, after one edit`,
    async run() {
      const sentence = `This is edit number ${++edits}.`;
      appendFileSync(join(cached.docsDir, sample.file), `\n${sentence}\n`);
      const cost = await run(cached.build);
      const html = readFileSync(join(cached.outDir, 'docs', sample.path, 'index.html'), 'utf8');
      if (!html.includes(sentence)) throw new Error('the rebuilt page lacks the edit');
      return cost;
    },
  });
  return [fresh, warm, ratio('Time, rebuild / cold', warm.seconds / fresh.seconds, ['at most', 0.1])];
}

export async function growth(bench: Bench): Promise<Row[]> {
  const rows: Row[] = [];
  for (const layout of [undefined, 'flat'] as const) {
    const where = layout ? 'in one folder' : 'in folders of 50';
    const prepare = async (pages: number) => {
      const { dir, label } = await makeWorkload(bench, pages, layout);
      const project = octavo(bench, dir);
      return { trial: cold(project, `${label} ${where}`), size: () => sizeOf(project.outDir) };
    };
    const [small, large] = [await prepare(1000), await prepare(10_000)];
    const [few, many] = await inTurn(bench, small.trial, large.trial);
    const [smallSize, largeSize] = [small.size(), large.size()];
    rows.push(
      { ...few, value: `${few.value}; writes ${megabytes(smallSize)}` },
      { ...many, value: `${many.value}; writes ${megabytes(largeSize)}` },
      ratio(`Growth in time, ${where}`, many.seconds / few.seconds, ['at most', 11]),
      ratio(`Growth in output, ${where}`, largeSize / smallSize, ['at most', 11]),
    );
  }
  return rows;
}

export async function locales(bench: Bench): Promise<Row[]> {
  const [one, ten] = [await makeWorkload(bench, 10_000), await makeTranslatedWorkload(bench, 10_000)];
  const [plain, translated] = await inTurn(
    bench,
    cold(octavo(bench, one.dir), one.label),
    cold(octavo(bench, ten.dir), ten.label),
  );
  return [
    ...[plain, translated],
    ratio('Time, ten locales / one', translated.seconds / plain.seconds, ['at most', 1]),
    ratio('Memory, ten locales / one', translated.bytes / plain.bytes, ['at most', 1]),
  ];
}

export async function realSite(bench: Bench): Promise<Row[]> {
  const { site = '' } = bench;
  const name = basename(site);
  const [ours, bare, full] = await inTurn(
    bench,
    cold(octavo(bench, site), name),
    cold(await hugo(bench, site), name),
    cold(await docusaurus(bench, site), name),
  );
  return [
    ...[ours, bare, full],
    ratio('Time, Octavo / Hugo', ours.seconds / bare.seconds),
    ratio('Time, Docusaurus / Octavo', full.seconds / ours.seconds),
  ];
}
