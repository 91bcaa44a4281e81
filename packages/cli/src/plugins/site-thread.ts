import { mkdirSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { counted } from '../build/progress.ts';
import { CliError, messageOf } from '../errors.ts';
import { ownFile } from '../installation.ts';
import {
  failureOf,
  type PluginJob,
  type PluginResult,
  type PostBuildJob,
  type Step,
  type ThreadMessage,
} from './job.ts';

/** In seconds. A hook may well read a whole code base. */
const DEFAULT_TIME_LIMIT = 300;
const TICKS_PER_SECOND = 10;

export interface PluginThread {
  loaded: Promise<PluginResult>;
  postBuild(job: PostBuildJob): Promise<unknown>;
  stop(): Promise<unknown>;
}

function hookTimeLimit() {
  const setting = process.env.OCTAVO_HOOK_TIMEOUT;
  if (!setting) return DEFAULT_TIME_LIMIT;
  if (Number(setting) > 0) return Number(setting);
  throw new CliError(`OCTAVO_HOOK_TIMEOUT needs a number of seconds above 0, but is "${setting}"`, 2);
}

/** Starts to run the site plugins. A failure of theirs is a `CliError`. */
export function startPluginThread(job: PluginJob): PluginThread {
  const timeLimit = hookTimeLimit();
  mkdirSync(job.generatedFilesDir, { recursive: true });
  // Plugins take the working folder for the site's.
  process.chdir(job.siteDir);
  const worker = new Worker(ownFile('plugins/site-worker.js'), { workerData: job });
  let step: Step | undefined;
  let ticks = 0;
  let fail: (report: string) => void;
  const failed = new Promise<never>((_, reject) => {
    fail = (report) => reject(new CliError(`a plugin has failed.\n${report}`));
  });
  worker.on('error', (thrown) => fail(failureOf(step, messageOf(thrown))));
  worker.on('exit', () => fail(failureOf(step, 'it ended the thread that ran it')));
  worker.on('message', (message: ThreadMessage) => {
    if ('failure' in message) fail(message.failure);
    if ('step' in message) [step, ticks] = [message.step, 0];
  });

  function nextResult() {
    // Ticks are counted, not clock time, so that a build which was suspended goes on.
    const watchdog = setInterval(() => {
      if (!step || ++ticks < timeLimit * TICKS_PER_SECOND) return;
      const reason = `it has not finished within the limit of ${counted(timeLimit, 'second')}`;
      fail(`${failureOf(step, reason)}\n  hint: If it needs longer, set OCTAVO_HOOK_TIMEOUT to more seconds.`);
    }, 1000 / TICKS_PER_SECOND);
    const answered = new Promise<PluginResult | undefined>((resolve) =>
      worker.on('message', (message: ThreadMessage) => 'result' in message && resolve(message.result)),
    );
    return Promise.race([failed, answered]).finally(() => clearInterval(watchdog));
  }

  return {
    loaded: nextResult() as Promise<PluginResult>,
    postBuild(built) {
      worker.postMessage(built);
      return nextResult();
    },
    stop: () => worker.terminate(),
  };
}
