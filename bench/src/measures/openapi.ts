import { statSync } from 'node:fs';
import { join } from 'node:path';
import { makeApiWorkload } from '../api-workload.ts';
import type { Bench, Project } from '../bench.ts';
import { filesIn } from '../files.ts';
import { type Row, ratio } from '../table.ts';
import { docusaurusOpenApi } from '../tools/docusaurus-openapi.ts';
import { octavo } from '../tools/octavo.ts';
import { cold, inTurn } from '../trials.ts';
import { makeWorkload } from '../workload.ts';

function pagesOf({ name, outDir }: Project): Row {
  const sizes = filesIn(join(outDir, 'docs', 'api'))
    .filter((file) => file.endsWith('.html'))
    .map((file) => statSync(join(outDir, 'docs', 'api', file)).size);
  return {
    label: `Pages that ${name} wrote`,
    value: `${sizes.length}, of up to ${Math.round(Math.max(...sizes) / 1000)} kB`,
  };
}

export async function apiReference(bench: Bench): Promise<Row[]> {
  const workloads = [
    await makeWorkload(bench, 2000),
    makeApiWorkload(bench, 200),
    makeApiWorkload(bench, 2000),
  ] as const;
  const [ordinary, small, large] = [
    octavo(bench, workloads[0].dir),
    octavo(bench, workloads[1].dir),
    octavo(bench, workloads[2].dir),
  ];
  const [pages, few, many] = await inTurn(
    bench,
    cold(ordinary, workloads[0].label),
    cold(small, workloads[1].label),
    cold(large, workloads[2].label),
  );
  return [
    ...[pages, few, many, pagesOf(large)],
    ratio('Time, operations / as many pages', many.seconds / pages.seconds, ['at most', 2]),
    ratio('Memory, in GB', many.bytes / 1e9, ['below', 1]),
    ratio('Growth in time', many.seconds / few.seconds, ['at most', 11]),
  ];
}

export async function apiAgainstDocusaurus(bench: Bench): Promise<Row[]> {
  const { dir, label } = makeApiWorkload(bench, 100);
  const [own, peer] = [octavo(bench, dir), await docusaurusOpenApi(bench, dir)];
  const [ours, theirs] = await inTurn(bench, cold(own, label), cold(peer, label));
  return [
    ...[ours, theirs, pagesOf(own), pagesOf(peer)],
    ratio('Time, Docusaurus / Octavo', theirs.seconds / ours.seconds),
    ratio('Memory, Docusaurus / Octavo', theirs.bytes / ours.bytes),
  ];
}
