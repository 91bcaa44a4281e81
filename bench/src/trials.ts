import { rmSync } from 'node:fs';
import type { Bench, Project } from './bench.ts';
import { type Cost, run } from './processes.ts';
import { median, megabytes, type Row } from './table.ts';

export interface Trial {
  label: string;
  run: () => Promise<Cost>;
}

type Result = Cost & Row;

export function cold(project: Project, what: string): Trial {
  return {
    label: `${project.name}, ${what}`,
    run() {
      for (const path of project.leftovers) rmSync(path, { recursive: true, force: true });
      return run(project.build);
    },
  };
}

/** Runs the trials in turn, round after round, so that a change in the machine's speed touches them alike. */
export async function inTurn<const T extends Trial[]>(
  { runs }: Bench,
  ...trials: T
): Promise<{ [K in keyof T]: Result }> {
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
