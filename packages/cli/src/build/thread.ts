// Starts and times a rendering thread.
import { Worker } from 'node:worker_threads';
import { CliError, messageOf } from '../errors.ts';
import { ownFile } from '../installation.ts';
import { counted } from './progress.ts';
import {
  couldNot,
  IDLE,
  type Observations,
  RenderError,
  type RenderJob,
  type Task,
  type ThreadMessage,
  type ThreadResult,
  type ThreadSetup,
} from './render.ts';

const DEFAULT_TIME_LIMIT = 60;
export const TICKS_PER_SECOND = 10;

/** How many seconds one page may take. */
export function pageTimeLimit(): number {
  const setting = process.env.OCTAVO_PAGE_TIMEOUT;
  if (!setting) return DEFAULT_TIME_LIMIT;
  if (Number(setting) > 0) return Number(setting);
  throw new CliError(`OCTAVO_PAGE_TIMEOUT needs a number of seconds above 0, but is "${setting}"`, 2);
}

export const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

export interface Thread {
  /** Has it load the code that renders pages while it waits for its job. */
  preload(serverEntry: string): void;
  run(job: RenderJob): Promise<Observations>;
  stop(): Promise<unknown>;
}

export function startThread(timeLimit: number): Thread {
  const position = sharedNumber().fill(IDLE);
  const worker = new Worker(ownFile('build/worker.js'), {
    workerData: { position } satisfies ThreadSetup,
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
    preload: (serverEntry) => worker.postMessage(serverEntry satisfies ThreadMessage),
    async run(job) {
      tasks = job.tasks;
      worker.postMessage(job satisfies ThreadMessage);
      const outcome = await result;
      if ('failure' in outcome) throw new RenderError(outcome.failure, outcome.stack ?? '');
      return outcome;
    },
    stop: () => worker.terminate(),
  };
}
