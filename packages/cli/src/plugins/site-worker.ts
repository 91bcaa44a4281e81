// The thread of the site plugins. Their code can neither end nor block the command from here.
import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../errors.ts';
import { withSlashes } from '../paths.ts';
import { EntryError } from './entry.ts';
import { errorAt, failureOf, type PluginJob, type PostBuildJob, type Step, type ThreadMessage } from './job.ts';
import { createLifecycle } from './lifecycle.ts';

const port = parentPort as MessagePort;
const job: PluginJob = workerData;
const send = (message: ThreadMessage) => port.postMessage(message);

let current: Step | undefined;
/** The step that has started the running code, which a timer or a promise may outlast. */
const startedBy = new AsyncLocalStorage<Step>();

/** Adds the lines of the stack that lie in the site's folder. */
function explain(thrown: unknown) {
  const frames = (thrown instanceof Error ? (thrown.stack ?? '') : '').split('\n');
  const own = frames.filter((frame) => /^\s+at /.test(frame) && withSlashes(frame).includes(withSlashes(job.siteDir)));
  return [messageOf(thrown), ...own.filter((frame) => !/node_modules.(@octavo|jiti)/.test(frame)).slice(0, 3)].join(
    '\n',
  );
}

const fail = (step: Step | undefined, reason: string) => send({ failure: failureOf(step ?? current, reason) });
process.on('unhandledRejection', (thrown) =>
  fail(startedBy.getStore(), `a promise was rejected, and nothing handled that: ${explain(thrown)}`),
);
process.on('uncaughtException', (thrown) => fail(startedBy.getStore(), explain(thrown)));
process.on('beforeExit', () => fail(current, 'it waits for a promise that can never settle'));
process.on('exit', (status) => fail(startedBy.getStore(), `it called process.exit(${status})`));

/** The thread may be stopped as soon as it has answered, and what the plugins have logged would be lost. */
const flushed = (stream: NodeJS.WriteStream) =>
  stream.writableLength > 0 && new Promise((resolve) => stream.write('', resolve));

async function answer(running: Promise<ThreadMessage>) {
  const message = await running.catch((thrown) => ({
    failure:
      thrown instanceof EntryError && current
        ? errorAt(current.entry, thrown.message, thrown.hint)
        : failureOf(current, explain(thrown)),
  }));
  await Promise.all([setTimeout(), ...[process.stdout, process.stderr].map(flushed)]);
  send(message);
}

const lifecycle = createLifecycle(job, (step) => {
  current = step;
  startedBy.enterWith(step);
  send({ step });
});
await answer(lifecycle.load().then((result) => ({ result })));
const [built] = (await once(port, 'message')) as [PostBuildJob];
await answer(lifecycle.postBuild(built).then(() => ({ result: undefined })));
