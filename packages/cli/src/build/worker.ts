// A rendering thread. A site's code runs nowhere else, so it can neither end nor block the command.
import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createManifestLoader, DATA_DIR, setPageMessages } from '@octavo/manifest';
import type * as ServerEntry from '../app/server.ts';
import { messageOf } from '../errors.ts';
import { hastenOptimiser } from '../optimiser.ts';
import { createFile } from './create-file.ts';
import { watchEnvironment } from './environment.ts';
import { makeHostFile } from './host-files.ts';
import {
  couldNot,
  IDLE,
  LOADING,
  type LocaleSetup,
  type RenderJob,
  type SiteRenderer,
  type Task,
  type ThreadMessage,
  type ThreadResult,
  type ThreadSetup,
} from './render.ts';
import { saysNoIndex } from './robots.ts';

/** Neighbouring pages share sidebar files, so a thread takes a run of them. */
const BATCH_SIZE = 25;

const port = parentPort as MessagePort;
const { position }: ThreadSetup = workerData;
const send = (result: ThreadResult) => port.postMessage(result);

/** The task that has started the running code, which a timer or a promise may outlast. */
const startedBy = new AsyncLocalStorage<Task>();
let current: Task | undefined;

const causeOf = (thrown: unknown) => (thrown instanceof Error && thrown.cause instanceof Error ? thrown.cause : thrown);

function stackOf(thrown: unknown): string | undefined {
  return causeOf(thrown) === thrown ? Object(thrown).stack : stackOf(causeOf(thrown));
}

function explain(thrown: unknown) {
  const message = messageOf(thrown);
  const cause = causeOf(thrown);
  const component = cause instanceof Error && /^\s+at ([A-Z]\w*) /m.exec(cause.stack ?? '')?.[1];
  const hint = /\b(window|document|navigator|localStorage|self) is not defined/.test(message)
    ? '\nPages are rendered without a browser first. Move that code into an effect, or wrap it in <BrowserOnly>.'
    : '';
  return `${message}${component ? ` (in ${component})` : ''}${hint}`;
}

const fail = (task: Task | undefined, reason: string) => send({ failure: `${couldNot(task)}: ${reason}` });
process.on('unhandledRejection', (thrown) =>
  fail(startedBy.getStore(), `a promise was rejected, and nothing handled that: ${explain(thrown)}`),
);
process.on('uncaughtException', (thrown) => fail(startedBy.getStore(), explain(thrown)));
process.on('beforeExit', () => fail(current, 'it waits for a promise that can never settle.'));
process.on('exit', (status) => fail(startedBy.getStore(), `its code called process.exit(${status}).`));

const importServer = (entry: string): Promise<typeof ServerEntry> => import(pathToFileURL(entry).href);

function couldNotLoad(cause: unknown): never {
  throw new Error(`${couldNot(undefined)}: ${messageOf(cause)}`, { cause });
}

async function openLocale(stageDir: string, { folder, serverEntry, assets }: LocaleSetup): Promise<SiteRenderer> {
  const dataDir = join(stageDir, folder, DATA_DIR);
  const manifest = await createManifestLoader(async (file) => readFileSync(`${dataDir}/${file}`, 'utf8'));
  // A site's module may read the messages as it loads.
  setPageMessages(manifest.messages);
  const server = await importServer(serverEntry);
  const { site } = manifest;
  async function renderRedirect(path: string, to: string) {
    const page = async () => ({ kind: 'redirect', path, to, title: '' }) as const;
    return (await server.createSiteRenderer({ ...manifest, page }, assets)).render(path);
  }
  const renderer = await server.createSiteRenderer(manifest, assets);
  return { ...renderer, site, renderRedirect, policy: () => server.contentSecurityPolicy(site) };
}

/** This wait does not count against a page's time. */
function waitUntil(shared: Int32Array, least = 0) {
  for (let now = Atomics.load(shared, 0); now < least; now = Atomics.load(shared, 0)) {
    Atomics.store(position, 0, IDLE);
    Atomics.wait(shared, 0, now);
  }
}

/** Writes files until none is left to take, and returns the keys of the pages that say `noindex`. */
async function renderShare({ tasks, locales, taken, written, stageDir, hasSiteCode }: RenderJob) {
  const noIndex: string[] = [];
  // A thread never returns to a locale, so it holds one at a time.
  let open: { setup: LocaleSetup; renderer: SiteRenderer } | undefined;
  async function rendererOf({ locale }: Task) {
    const setup = locales.get(locale) as LocaleSetup;
    if (open?.setup !== setup) {
      Atomics.store(position, 0, LOADING);
      current = undefined;
      open = { setup, renderer: await openLocale(stageDir, setup).catch(couldNotLoad) };
    }
    return open.renderer;
  }
  const render = async (task: Task, renderer: SiteRenderer) =>
    'route' in task ? renderer.renderPieces(task.route) : [await makeHostFile(task, renderer)];
  for (let start = Atomics.add(taken, 0, BATCH_SIZE); start < tasks.length; start = Atomics.add(taken, 0, BATCH_SIZE)) {
    for (const [offset, task] of tasks.slice(start, start + BATCH_SIZE).entries()) {
      const renderer = await rendererOf(task);
      if ('route' in task) waitUntil(written, task.after);
      current = task;
      Atomics.store(position, 0, start + offset);
      const content = await (hasSiteCode ? startedBy.run(task, render, task, renderer) : render(task, renderer));
      if ('key' in task && saysNoIndex(content)) noIndex.push(task.key);
      createFile(stageDir, task.file, content);
      // What the page has left to be done at once is done in its own time.
      if (hasSiteCode) await setImmediate();
    }
  }
  return noIndex;
}

/** The thread is stopped as soon as it has answered, and what the site's code has logged would be lost. */
const flushed = (stream: NodeJS.WriteStream) =>
  stream.writableLength > 0 && new Promise((resolve) => stream.write('', resolve));

async function nextJob(): Promise<RenderJob> {
  // Nothing listens while code loads, so that the thread ends if that waits for a promise which can never settle.
  const [message] = (await once(port, 'message')) as [ThreadMessage];
  if (typeof message !== 'string') return message;
  Atomics.store(position, 0, LOADING);
  await importServer(message).catch(couldNotLoad);
  Atomics.store(position, 0, IDLE);
  return nextJob();
}

async function run(): Promise<ThreadResult> {
  const variables = watchEnvironment();
  const job = await nextJob();
  hastenOptimiser();
  const noIndex = await renderShare(job);
  await setTimeout();
  return { variables: [...variables], noIndex };
}

const result = await run().catch((thrown) => ({ failure: explain(thrown), stack: stackOf(thrown) }));
await Promise.all([process.stdout, process.stderr].map(flushed));
send(result);
