// Runs remark and rehype plugins in threads, which can be timed and stopped.
import { statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { ownFile } from '../../installation.ts';
import { realName, withSlashes } from '../../paths.ts';
import type { Rewrite, RewriteJob } from '../../service/protocol.ts';
import { filesOfPlugin, resolveEntry } from '../entry.ts';
import { failureOf } from './failure.ts';

/** In seconds, for one file. */
const DEFAULT_TIME_LIMIT = 60;
const TICKS_PER_SECOND = 10;
/** Parsing makes many short-lived objects, and a larger nursery collects them less often. */
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

export interface RewritePool {
  /** Never rejects: a failure is among the messages. */
  run(job: RewriteJob): Promise<Rewrite>;
}

interface Thread {
  worker: Worker;
  step: Int32Array;
  /** The plugins' code and what it read at the start, each with its state at that time. */
  inputs: Map<string, string>;
  modules: Set<string>;
}

interface Answer {
  rewrite: Rewrite;
  readAtStart?: string[];
}

/** A folder that a loader has looked into is no input. */
function stateOf(file: string) {
  try {
    const stats = statSync(file);
    return stats.isDirectory() ? 'folder' : `${stats.size} ${stats.ctimeMs}`;
  } catch {
    return 'missing';
  }
}

function ask({ worker, step }: Thread, job: RewriteJob) {
  const setting = Number(process.env.OCTAVO_PLUGIN_TIMEOUT);
  const timeLimit = setting > 0 ? setting : DEFAULT_TIME_LIMIT;
  return new Promise<Answer>((settle) => {
    const finish = (answer: Answer) => {
      clearInterval(watchdog);
      worker.off('message', finish).off('error', halt).off('exit', onExit);
      settle(answer);
    };
    // Other files share this failure, until the one that caused it changes.
    const halt = (thrown: unknown, hint?: string) => {
      const messages = [failureOf(job, Atomics.load(step, 0), thrown, hint)];
      finish({ rewrite: { messages, halts: true, files: [join(job.siteDir, job.name)] } });
    };
    const onExit = () => halt('it ended the thread that ran it');
    // Ticks are counted, not clock time, so that a build which was suspended goes on.
    let ticks = 0;
    const watchdog = setInterval(() => {
      if (Atomics.load(step, 0) < 0 || ++ticks < timeLimit * TICKS_PER_SECOND) return;
      halt(
        `it has not finished within ${timeLimit} s`,
        'If it needs longer, set OCTAVO_PLUGIN_TIMEOUT to more seconds.',
      );
    }, 1000 / TICKS_PER_SECOND);
    worker.on('message', finish).on('error', halt).on('exit', onExit).postMessage(job);
  });
}

/** There are as many threads as the compiler asks for files at once. They end when `ended` settles. */
export function startPool(ended: Promise<unknown>): RewritePool {
  const threads = new Set<Thread>();
  const idle: Thread[] = [];
  const stop = (thread: Thread) => {
    threads.delete(thread);
    void thread.worker.terminate();
  };
  void ended.then(() => threads.forEach(stop));

  function take(siteDir: string): Thread {
    // Node never forgets a module, so changed code needs a new thread.
    for (let thread = idle.pop(); thread; thread = idle.pop()) {
      if (threads.has(thread) && [...thread.inputs].every(([file, state]) => stateOf(file) === state)) return thread;
      stop(thread);
    }
    // Plugins take the working folder for the site's.
    process.chdir(siteDir);
    const step = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
    const worker = new Worker(ownFile('plugins/markdown/worker.js'), { workerData: step, resourceLimits });
    const thread: Thread = { worker, step, inputs: new Map(), modules: new Set() };
    worker.on('error', () => stop(thread)).on('exit', () => threads.delete(thread));
    threads.add(thread);
    return thread;
  }

  async function run(job: RewriteJob): Promise<Rewrite> {
    const { siteDir } = job;
    const thread = take(siteDir);
    const depend = (file: string) => thread.inputs.has(file) || thread.inputs.set(file, stateOf(file));
    for (const { module } of job.plugins) {
      if (thread.modules.has(module)) continue;
      thread.modules.add(module);
      const file = resolveEntry(module, siteDir);
      (file ? filesOfPlugin(file) : [resolve(siteDir, module), join(siteDir, 'package.json')]).forEach(depend);
    }
    const { rewrite, readAtStart = [] } = await ask(thread, job);
    readAtStart.forEach(depend);
    if (rewrite.halts) stop(thread);
    else idle.push(thread);
    const inputs = [...thread.inputs].filter(([, state]) => state !== 'folder').map(([file]) => file);
    const root = realName(siteDir);
    const nameOf = (file: string) => {
      const name = [siteDir, root ?? siteDir]
        .map((dir) => relative(dir, file))
        .find((found) => !found.startsWith('..'));
      return withSlashes(name ?? file) || '.';
    };
    return { ...rewrite, files: [...new Set([...inputs, ...(rewrite.files ?? [])].map(nameOf))] };
  }

  return { run: (job) => run(job).catch((thrown) => ({ messages: [failureOf(job, -1, thrown)], halts: true })) };
}
