import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import type { Site } from '@octavo/manifest';
import { folderOf } from '../built-site.ts';
import { assetsFor, filesFor, servingBaseOf } from '../bundle/base-url.ts';
import { type Bundle, SERVER_ENTRY } from '../bundle/result.ts';
import type { Compiled, Plan } from '../service/protocol.ts';
import { createFile } from './create-file.ts';
import { hostFilesOf } from './host-files.ts';
import type { Observations, RenderJob } from './render.ts';
import { siteScriptOf } from './site-script.ts';
import { sharedNumber, startThread, type Thread, TICKS_PER_SECOND } from './thread.ts';
import type { Writing } from './writing.ts';

/** A thread takes about as long to start and warm up as this many pages take to render. */
const PAGES_PER_THREAD = 300;
/** A further thread pays off if the pages that are left would take this long, as judged once the others have warmed up. */
const WORTH_A_THREAD_MS = 1200;
const WARM_UP_MS = 400;

export interface Prerenderer {
  /** Writes the HTML that the stage lacks, on as many threads as pay off. */
  render(plan: Plan, onProgress: (done: number) => void): Promise<Observations>;
  /** Nothing writes to the stage once this has settled. */
  stop(): Promise<unknown>;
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
  writing: Writing;
}

/** Starts to load the code that renders pages, before it is known which pages are needed. */
export function startPrerenderer(bundle: Bundle, compiled: Compiled, options: PrerenderOptions): Prerenderer {
  const { dir, timeLimit, writing } = options;
  const serverEntryOf = serverWriter(bundle, dir);
  function start() {
    const thread = startThread(timeLimit);
    if (!bundle.translates) thread.preload(serverEntryOf(compiled.site));
    return thread;
  }
  const threads = [options.thread ?? start()];

  /** One core is left to the compiler until that is done. */
  function runJob(job: RenderJob, onProgress: (done: number) => void) {
    const [cores, total, began] = [availableParallelism(), job.tasks.length, performance.now()];
    const results: Observations[] = [];
    let timer: NodeJS.Timeout;
    let hasAllCores = false;
    return new Promise<Observations[]>((resolve, reject) => {
      writing.done.then(() => {
        hasAllCores = true;
      }, reject);
      const run = (thread: Thread) =>
        thread.run(job).then((result) => results.push(result) === threads.length && resolve(results), reject);
      while (threads.length < Math.min(cores - 1, total / PAGES_PER_THREAD)) threads.push(start());
      threads.forEach(run);
      timer = setInterval(() => {
        const [done, elapsed] = [Atomics.load(job.taken, 0), performance.now() - began];
        onProgress(done);
        const isLong = done > 0 && elapsed > WARM_UP_MS && (elapsed * (total - done)) / done > WORTH_A_THREAD_MS;
        if (!isLong || !hasAllCores || threads.length >= cores) return;
        const thread = start();
        threads.push(thread);
        void run(thread);
      }, 1000 / TICKS_PER_SECOND);
    }).finally(() => clearInterval(timer));
  }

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
      const hasSiteCode = !bundle.prebuiltServer;
      const job = { stageDir, hasSiteCode, tasks, locales, taken: sharedNumber(), written: writing.written };
      const results = await runJob(job, (done) => onProgress(Math.min(done, pages.length)));
      return { variables: results.flatMap((one) => one.variables), noIndex: results.flatMap((one) => one.noIndex) };
    },
    stop: () => Promise.all(threads.map((thread) => thread.stop())),
  };
}
