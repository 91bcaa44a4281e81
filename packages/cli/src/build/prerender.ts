import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Site } from '@octavo/manifest';
import { folderOf } from '../built-site.ts';
import { assetsFor, filesFor, servingBaseOf } from '../bundle/base-url.ts';
import { type Bundle, SERVER_ENTRY } from '../bundle/result.ts';
import { CliError, messageOf } from '../errors.ts';
import { ownFile } from '../installation.ts';
import type { Compiled, Plan } from '../service/protocol.ts';
import { hostFilesOf } from './host-files.ts';
import { counted } from './progress.ts';
import {
  couldNot,
  createFile,
  IDLE,
  LOADING,
  type Observations,
  RenderError,
  type RenderJob,
  type Task,
  type ThreadResult,
  type ThreadSetup,
} from './render.ts';
import { siteScriptOf } from './site-script.ts';

/** A thread takes about as long to start and warm up as this many pages take to render. */
const PAGES_PER_THREAD = 300;
const DEFAULT_TIME_LIMIT = 60;
const TICKS_PER_SECOND = 10;

export interface Prerenderer {
  /** Writes the HTML that the stage lacks, on as many threads as pay off. */
  render(plan: Plan, onProgress: (done: number) => void): Promise<Observations>;
  /** Nothing writes to the stage once this has settled. */
  stop(): Promise<unknown>;
}

/** How many seconds one page may take. */
export function pageTimeLimit(): number {
  const setting = process.env.OCTAVO_PAGE_TIMEOUT;
  if (!setting) return DEFAULT_TIME_LIMIT;
  if (Number(setting) > 0) return Number(setting);
  throw new CliError(`OCTAVO_PAGE_TIMEOUT needs a number of seconds above 0, but is "${setting}"`, 2);
}

const sharedNumber = () => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

export interface Thread {
  run(job: RenderJob): Promise<Observations>;
  stop(): Promise<unknown>;
}

/** The thread loads `serverEntry` while it waits for its job. */
export function startThread(serverEntry: string | undefined, timeLimit: number): Thread {
  const position = sharedNumber().fill(LOADING);
  const worker = new Worker(ownFile('build/worker.js'), {
    workerData: { serverEntry, position } satisfies ThreadSetup,
  });
  let tasks: Task[] = [];
  let watchdog: NodeJS.Timeout;

  const result = new Promise<ThreadResult>((resolve) => {
    const fail = (reason: string) => resolve({ failure: `${couldNot(tasks[Atomics.load(position, 0)])}: ${reason}` });
    worker.on('message', resolve);
    worker.on('error', (thrown) => fail(messageOf(thrown)));
    worker.on('exit', () => fail('its code ended the thread that rendered it.'));

    // Ticks are counted, not clock time, so that a build which was suspended goes on.
    let [seen, ticks] = [IDLE, 0];
    watchdog = setInterval(() => {
      const now = Atomics.load(position, 0);
      [seen, ticks] = [now, now === seen && now !== IDLE ? ticks + 1 : 0];
      if (ticks < timeLimit * TICKS_PER_SECOND) return;
      fail(
        `it has not finished within the limit of ${counted(timeLimit, 'second')}.\n` +
          'Look for an endless loop or wait in its code. If it needs longer, set OCTAVO_PAGE_TIMEOUT to more seconds.',
      );
    }, 1000 / TICKS_PER_SECOND);
  }).finally(() => clearInterval(watchdog));

  return {
    async run(job) {
      tasks = job.tasks;
      worker.postMessage(job);
      const outcome = await result;
      if ('failure' in outcome) throw new RenderError(outcome.failure, outcome.stack ?? '');
      return outcome;
    },
    stop: () => worker.terminate(),
  };
}

/** Returns a function that writes the code that renders a locale into `dir`. Locales share a copy where they can. */
function serverWriter({ serverFiles = new Map(), prebuiltServer, translates }: Bundle, dir: string) {
  const entries = new Map<string | undefined, string>();
  return (site: Site) => {
    if (prebuiltServer) return prebuiltServer;
    const key = translates ? site.locale : servingBaseOf(site);
    const written = entries.get(key);
    if (written) return written;
    const copy = join(dir, String(entries.size));
    for (const [name, code] of filesFor(site, serverFiles)) {
      mkdirSync(dirname(join(copy, name)), { recursive: true });
      createFile(copy, name, code);
    }
    entries.set(key, join(copy, SERVER_ENTRY));
    return join(copy, SERVER_ENTRY);
  };
}

interface PrerenderOptions {
  /** A folder for the code that renders pages. */
  dir: string;
  timeLimit: number;
  /** One that has been started already. */
  thread?: Thread;
}

/** Starts to load the code that renders pages, before it is known which pages are needed. */
export function startPrerenderer(bundle: Bundle, compiled: Compiled, options: PrerenderOptions): Prerenderer {
  const { dir, timeLimit } = options;
  const serverEntryOf = serverWriter(bundle, dir);
  const start = () => startThread(bundle.translates ? undefined : serverEntryOf(compiled.site), timeLimit);
  const threads = [options.thread ?? start()];

  return {
    async render({ stageDir, pages, files }, onProgress) {
      // Pages come first, so that a fault which they all have is reported for one that the author knows.
      const due = [...pages, ...hostFilesOf(compiled.sites).filter(({ file }) => files.includes(file))];
      const locales: RenderJob['locales'] = new Map();
      const tasks = compiled.sites.flatMap((site) => {
        const own = due.filter(({ locale }) => locale === site.locale);
        if (own.length === 0) return own;
        const assets = assetsFor(site, bundle.assets);
        assets.main.siteScript = siteScriptOf(site)?.url;
        locales.set(site.locale, { folder: folderOf(site), serverEntry: serverEntryOf(site), assets });
        return own;
      });
      if (tasks.length === 0) return { variables: [], noIndex: [] };
      const taken = sharedNumber();
      while (threads.length < Math.min(availableParallelism(), pages.length / PAGES_PER_THREAD)) threads.push(start());
      const timer = setInterval(
        () => onProgress(Math.min(Atomics.load(taken, 0), pages.length)),
        1000 / TICKS_PER_SECOND,
      );
      const running = Promise.all(threads.map((thread) => thread.run({ stageDir, tasks, locales, taken })));
      const results = await running.finally(() => clearInterval(timer));
      return { variables: results.flatMap((one) => one.variables), noIndex: results.flatMap((one) => one.noIndex) };
    },
    stop: () => Promise.all(threads.map((thread) => thread.stop())),
  };
}
