import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import type { Site } from '@octavo/manifest';
import { folderOf } from '../built-site.ts';
import { assetsFor, filesFor, servingBaseOf } from '../bundle/base-url.ts';
import { type Bundle, SERVER_ENTRY } from '../bundle/result.ts';
import type { Compiled, Plan } from '../service/protocol.ts';
import { hostFilesOf } from './host-files.ts';
import { createFile, type Observations, type RenderJob } from './render.ts';
import { siteScriptOf } from './site-script.ts';
import { sharedNumber, startThread, type Thread, TICKS_PER_SECOND } from './thread.ts';

/** A thread takes about as long to start and warm up as this many pages take to render. */
const PAGES_PER_THREAD = 300;
/** With fewer pages for each core, one core is better left to the search index and to V8's optimiser. */
const PAGES_PER_LAST_THREAD = 1500;

export interface Prerenderer {
  /** Writes the HTML that the stage lacks, on as many threads as pay off. */
  render(plan: Plan, onProgress: (done: number) => void): Promise<Observations>;
  /** Nothing writes to the stage once this has settled. */
  stop(): Promise<unknown>;
}

function threadsFor(pageCount: number) {
  const cores = availableParallelism();
  return Math.min(pageCount / cores < PAGES_PER_LAST_THREAD ? cores - 1 : cores, pageCount / PAGES_PER_THREAD);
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
  function start() {
    const thread = startThread(timeLimit);
    if (!bundle.translates) thread.preload(serverEntryOf(compiled.site));
    return thread;
  }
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
      while (threads.length < threadsFor(pages.length)) threads.push(start());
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
