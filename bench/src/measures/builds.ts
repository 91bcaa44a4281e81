import { appendFileSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { Bench } from '../bench.ts';
import { filesIn, writeFiles } from '../files.ts';
import { npmPeer } from '../peers.ts';
import { run } from '../processes.ts';
import { type Row, ratio } from '../table.ts';
import { docusaurus } from '../tools/docusaurus.ts';
import { hugo } from '../tools/hugo.ts';
import { octavo } from '../tools/octavo.ts';
import { cold, inTurn, type Trial } from '../trials.ts';
import { makeTranslatedWorkload, makeUntranslatedWorkload, makeWorkload, type Workload } from '../workload.ts';

export async function againstHugo(bench: Bench): Promise<Row[]> {
  const workload = await makeWorkload(bench, 10_000);
  const { dir, label } = workload;
  const peer = await hugo(bench, dir);
  const [ours, theirs, warm] = await inTurn(
    bench,
    cold(octavo(bench, dir), label),
    cold(peer, label),
    await afterEdit(bench, workload),
  );
  return [
    ...[ours, theirs, warm],
    ratio('Time, Octavo / Hugo', ours.seconds / theirs.seconds, ['at most', 0.3]),
    ratio('Memory, Octavo / Hugo', ours.bytes / theirs.bytes, ['at most', 0.5]),
    ratio("Time, Octavo's rebuild / Hugo's cold build", warm.seconds / theirs.seconds, ['at most', 0.03]),
  ];
}

export async function smallAgainstHugo(bench: Bench): Promise<Row[]> {
  const { dir, label } = await makeWorkload(bench, 100);
  const [ours, theirs] = await inTurn(bench, cold(octavo(bench, dir), label), cold(await hugo(bench, dir), label));
  return [ours, theirs, ratio('Time, Octavo / Hugo', ours.seconds / theirs.seconds, ['at most', 1.5])];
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
    ratio('Time, Docusaurus / Octavo', theirs.seconds / ours.seconds, ['at least', 30]),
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

async function afterEdit(bench: Bench, { dir, label, sample }: Workload): Promise<Trial> {
  const cached = octavo(bench, dir, 'cached');
  await run(cached.build);
  let edits = 0;
  return {
    label: `Octavo, ${label}, after one edit`,
    async run() {
      const sentence = `This is edit number ${++edits}.`;
      appendFileSync(join(cached.docsDir, sample.file), `\n${sentence}\n`);
      const cost = await run(cached.build);
      const html = readFileSync(join(cached.outDir, 'docs', sample.path, 'index.html'), 'utf8');
      if (!html.includes(sentence)) throw new Error('the rebuilt page lacks the edit');
      return cost;
    },
  };
}

export async function locales(bench: Bench): Promise<Row[]> {
  const [one, ten] = [await makeWorkload(bench, 10_000), await makeTranslatedWorkload(bench, 10_000)];
  const bare = await makeUntranslatedWorkload(bench, 10_000);
  const [plain, translated, untranslated] = await inTurn(
    bench,
    cold(octavo(bench, one.dir), one.label),
    cold(octavo(bench, ten.dir), `${ten.label}, all translated`),
    cold(octavo(bench, bare.dir), `${bare.label}, none translated`),
  );
  return [
    ...[plain, translated, untranslated],
    ratio('Time, ten locales / one', translated.seconds / plain.seconds, ['at most', 1]),
    ratio('Memory, ten locales / one', translated.bytes / plain.bytes, ['at most', 1]),
    ratio('Time, with none translated', untranslated.seconds / plain.seconds, ['at most', 1]),
    ratio('Memory, with none translated', untranslated.bytes / plain.bytes, ['at most', 1]),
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
