import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from '../bench.ts';
import { filesIn, sizeOf, writeFiles } from '../files.ts';
import { run } from '../processes.ts';
import { SHAPES, scriptedPage, writeShape } from '../shapes.ts';
import { megabytes, type Row, ratio } from '../table.ts';
import { octavo } from '../tools/octavo.ts';
import { cold, inTurn } from '../trials.ts';
import { makeWorkload, type Workload } from '../workload.ts';

type Input = Pick<Workload, 'dir' | 'label'>;

/** The second input is ten times the first. */
async function tenfold(bench: Bench, small: Input, large: Input): Promise<Row[]> {
  const [one, ten] = [octavo(bench, small.dir), octavo(bench, large.dir)];
  const [few, many] = await inTurn(bench, cold(one, small.label), cold(ten, large.label));
  const [smallSize, largeSize] = [sizeOf(one.outDir), sizeOf(ten.outDir)];
  return [
    { ...few, value: `${few.value}; writes ${megabytes(smallSize)}` },
    { ...many, value: `${many.value}; writes ${megabytes(largeSize)}` },
    ratio('  Growth in time', many.seconds / few.seconds, ['at most', 11]),
    ratio('  Growth in memory', many.bytes / few.bytes, ['at most', 11]),
    ratio('  Growth in output', largeSize / smallSize, ['at most', 11]),
  ];
}

export async function growth(bench: Bench): Promise<Row[]> {
  const flat = async (pages: number) => {
    const { dir, label } = await makeWorkload(bench, pages, 'flat');
    return { dir, label: `${label} in one folder` };
  };
  const rows = await tenfold(bench, await flat(1000), await flat(10_000));
  for (const { name, size, files } of SHAPES) {
    const input = (fullSize: number) => {
      const count = Math.max(1, Math.round(fullSize * bench.scale));
      return { dir: writeShape(bench, files(count)), label: `${count.toLocaleString('en')} ${name}` };
    };
    rows.push(...(await tenfold(bench, input(size / 10), input(size))));
  }
  return rows;
}

export const huge = async (bench: Bench): Promise<Row[]> =>
  tenfold(bench, await makeWorkload(bench, 10_000), await makeWorkload(bench, 100_000));

export async function scriptEdit(bench: Bench): Promise<Row[]> {
  const count = Math.max(2, Math.round(1000 * bench.scale));
  const fileOf = (n: number) => `docs/part${Math.floor(n / 50)}/topic${n}.mdx`;
  const dir = writeShape(
    bench,
    Array.from({ length: count }, (_, n) => [fileOf(n), scriptedPage(n)]),
  );
  const { build, outDir } = octavo(bench, dir, 'cached');
  const digest = (name: string) =>
    createHash('sha1')
      .update(readFileSync(join(outDir, name)))
      .digest('hex');
  const digests = () => Object.fromEntries(filesIn(outDir).map((name) => [name, digest(name)]));

  const first = await run(build);
  const before = digests();
  writeFiles(dir, { [fileOf(count >> 1)]: scriptedPage(count >> 1, 3) });
  const second = await run(build);
  const after = digests();
  const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]).length;
  return [
    { label: 'Files written or removed', value: `${changed}`, target: { text: 'at most 20', isMet: changed <= 20 } },
    ratio('Time, rebuild / first build', second.seconds / first.seconds),
  ];
}
