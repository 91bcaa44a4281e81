import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from '../bench.ts';
import { withBrowser } from '../browser.ts';
import { npmPeer } from '../peers.ts';
import { freePort, run, withServer } from '../processes.ts';
import { median, type Row, ratio } from '../table.ts';
import { octavo, octavoCommand } from '../tools/octavo.ts';
import { starlight } from '../tools/starlight.ts';
import { makeWorkload } from '../workload.ts';

interface LighthouseReport {
  categories: Record<string, { score: number }>;
  audits: Record<string, { numericValue: number }>;
}

/** Audits a page with Lighthouse's default, mobile settings, once for each run and each time in a new browser. */
async function audit(bench: Bench, url: string, categories: string[]): Promise<Row & { performance: number }> {
  const lighthouse = await npmPeer(bench, 'lighthouse');
  const file = join(bench.workDir, 'lighthouse.json');
  const flags = [
    '--output=json',
    `--output-path=${file}`,
    `--only-categories=${categories}`,
    '--no-enable-error-reporting',
  ];
  const reports: LighthouseReport[] = [];
  while (reports.length < bench.runs) {
    const port = await freePort();
    await withBrowser([`--remote-debugging-port=${port}`], () =>
      run(lighthouse.command('lighthouse', [url, `--port=${port}`, ...flags])),
    );
    reports.push(JSON.parse(readFileSync(file, 'utf8')));
  }
  const score = (name: string) =>
    Math.round(100 * median(reports.map((each) => each.categories[name]?.score ?? Number.NaN)));
  const metric = (name: string) => median(reports.map((each) => each.audits[name]?.numericValue ?? Number.NaN));
  const metrics = [
    `LCP ${Math.round(metric('largest-contentful-paint'))} ms`,
    `TBT ${Math.round(metric('total-blocking-time'))} ms`,
    `CLS ${metric('cumulative-layout-shift').toFixed(3)}`,
  ];
  const value = `${categories.map((name) => `${name} ${score(name)}`).join(', ')} (${metrics.join(', ')})`;
  return { label: new URL(url).pathname, value, performance: score('performance') };
}

/** The server reads the base URL from this file, so a peer's site is lent Octavo's. */
const SITE_FILE = '_octavo/site.json';

/** Every site gets the same server, which compresses as a static host does. */
const serving = (dir: string) => (port: number) => octavoCommand('serve', dir, '--port', `${port}`);

export async function againstStarlight(bench: Bench): Promise<Row[]> {
  const { dir, label, sample } = await makeWorkload(bench, 1000);
  const rows = [];
  const own = octavo(bench, dir);
  for (const project of [own, await starlight(bench, dir)]) {
    const { seconds } = await run(project.build);
    if (project !== own) cpSync(join(own.outDir, SITE_FILE), join(project.outDir, SITE_FILE));
    const row = await withServer(serving(project.outDir), (url) =>
      audit(bench, `${url}docs/${sample.path}/`, ['performance']),
    );
    rows.push({
      ...row,
      label: `${project.name}, one of ${label}`,
      value: `${row.value}; built in ${seconds.toFixed(1)} s`,
    });
  }
  const [ours = 0, theirs = 0] = rows.map((row) => row.performance);
  return [...rows, ratio('Score, Octavo / Starlight', ours / theirs, ['at least', 1])];
}

export function scores(bench: Bench): Promise<Row[]> {
  const categories = ['performance', 'accessibility', 'best-practices', 'seo'];
  return withServer(serving(bench.built ?? ''), async (url) => {
    const rows: Row[] = [];
    for (const path of bench.pages) rows.push(await audit(bench, url + path.replace(/^\//, ''), categories));
    return rows;
  });
}
