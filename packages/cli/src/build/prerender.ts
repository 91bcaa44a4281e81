import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { type Bundle, SERVER_ENTRY } from '../bundle/result.ts';
import { CliError, messageOf } from '../errors.ts';
import { ownFile } from '../installation.ts';
import type { Plan } from '../service/protocol.ts';
import { hostFiles } from './host-files.ts';
import { createFile, loadRenderer, type RenderJob, renderShare } from './render.ts';

/** A thread takes about as long to start and warm up as this many pages take to render. */
const PAGES_PER_THREAD = 300;
const PROGRESS_INTERVAL = 100;

function explain(thrown: unknown) {
  if (thrown instanceof Error && 'syscall' in thrown) return thrown;
  const message = messageOf(thrown);
  const cause = thrown instanceof Error && thrown.cause instanceof Error ? thrown.cause : thrown;
  const component = cause instanceof Error && /^\s+at ([A-Z]\w*) /m.exec(cause.stack ?? '')?.[1];
  const hint = /\b(window|document|navigator|localStorage|self) is not defined/.test(message)
    ? '\nPages are rendered without a browser first. Move that code into an effect, or wrap it in <BrowserOnly>.'
    : '';
  return new CliError(`${message}${component ? ` (in ${component})` : ''}${hint}`);
}

type Server = Pick<RenderJob, 'serverEntry' | 'assets'>;

/** Writes out the code that renders pages, and loads it, which can be done before it is known which pages. */
export async function loadServer({ serverFiles, assets }: Bundle, dir: string): Promise<Server> {
  for (const [name, code] of serverFiles) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    createFile(dir, name, code);
  }
  const serverEntry = join(dir, SERVER_ENTRY);
  await import(pathToFileURL(serverEntry).href).catch((thrown) => {
    throw explain(thrown);
  });
  return { serverEntry, assets };
}

/** Writes the HTML that the stage lacks, on this thread and as many others as pay off. */
export async function prerender(
  server: Server,
  { stageDir, pages, files }: Plan,
  onProgress: (done: number) => void,
): Promise<void> {
  const neededHostFiles = Object.entries(hostFiles).filter(([name]) => files.includes(name));
  if (pages.length + neededHostFiles.length === 0) return;

  const taken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const job: RenderJob = { ...server, stageDir, pages, taken };
  const threads = Math.min(availableParallelism(), Math.ceil(pages.length / PAGES_PER_THREAD));
  const workers = Array.from(
    { length: threads - 1 },
    () => new Worker(ownFile('build/worker.js'), { workerData: job }),
  );
  const timer = setInterval(() => onProgress(Math.min(Atomics.load(taken, 0), pages.length)), PROGRESS_INTERVAL);

  async function renderHere() {
    const renderer = await loadRenderer(job);
    for (const [name, make] of neededHostFiles) createFile(stageDir, name, await make(renderer));
    await renderShare(renderer, job);
  }
  const finished = (worker: Worker) =>
    new Promise((resolve, reject) => {
      worker.on('message', resolve).on('error', reject);
      worker.on('exit', () => reject(new Error("The site's code ended a rendering thread.")));
    });

  const here = renderHere();
  try {
    await Promise.all([here, ...workers.map(finished)]);
  } catch (thrown) {
    throw explain(thrown);
  } finally {
    clearInterval(timer);
    // Nothing may write to the stage once this has returned.
    Atomics.store(taken, 0, pages.length);
    await Promise.allSettled([here, ...workers.map((worker) => worker.terminate())]);
  }
}
