import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from '../bench.ts';
import { withBrowser } from '../browser.ts';
import { type Command, withServer } from '../processes.ts';
import { median, type Row, ratio } from '../table.ts';
import { docusaurus } from '../tools/docusaurus.ts';
import { octavoCommand } from '../tools/octavo.ts';
import { makeWorkload, type Workload } from '../workload.ts';

const PATIENCE_MS = 15 * 60_000;
/** An author does not save again at once, and a server may still be busy with the last save. */
const PAUSE_MS = 2000;
const SAVES_PER_RUN = 3;

/** The median time from writing an open page's file until the browser holds the new text. */
function timeSaves(bench: Bench, server: (port: number) => Command, docsDir: string, sample: Workload['sample']) {
  return withServer(server, (url) =>
    withBrowser([], async (browser) => {
      const page = await browser.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      await page.goto(`${url}docs/${sample.path}`);
      await page.waitForSelector('h2');
      const times: number[] = [];
      // The first save warms the server up, and is not counted.
      for (let save = 0; save <= bench.runs * SAVES_PER_RUN; save++) {
        await sleep(PAUSE_MS);
        const sentence = `This is save number ${save}.`;
        const began = Date.now();
        appendFileSync(join(docsDir, sample.file), `\n${sentence}\n`);
        const shown = await page.waitForFunction(
          (text) => document.body?.textContent?.includes(text) && Date.now(),
          sentence,
        );
        times.push(Number(await shown.jsonValue()) - began);
      }
      return median(times.slice(1));
    }),
  );
}

export async function saveToScreen(bench: Bench): Promise<Row[]> {
  const rows: Row[] = [];
  const note = (label: string, milliseconds: number) => {
    rows.push({ label, value: `${Math.round(milliseconds)} ms` });
    return milliseconds;
  };
  const ours = async (pages: number) => {
    const { dir, label, sample } = await makeWorkload(bench, pages);
    const server = (port: number) => octavoCommand('dev', dir, '--port', `${port}`, '--cache-dir', `${dir}-cache`);
    return note(`Octavo, ${label}`, await timeSaves(bench, server, join(dir, 'docs'), sample));
  };
  const [small, medium, large] = [await ours(100), await ours(1000), await ours(10_000)];

  const { dir, label, sample } = await makeWorkload(bench, 1000);
  const peer = await docusaurus(bench, dir);
  const theirs = note(`${peer.name}, ${label}`, await timeSaves(bench, peer.dev, peer.docsDir, sample));
  return [
    ...rows,
    ratio('Octavo, largest / smallest', large / small, ['at most', 2]),
    ratio(`Octavo / Docusaurus, ${label}`, medium / theirs, ['below', 1]),
  ];
}
