// A thread that runs remark and rehype plugins, on one file at a time.
import { parentPort, workerData } from 'node:worker_threads';
import { hastenOptimiser } from '../../optimiser.ts';
import type { Rewrite, RewriteJob } from '../../service/protocol.ts';
import { EntryError, loadEntry } from '../entry.ts';
import { failureOf } from './failure.ts';
import { watchReads } from './reads.ts';
import { createRewriter, type Loaded } from './rewrite.ts';

/** The index of the plugin at work, which the main thread can read even if this one hangs. */
const step: Int32Array = workerData;
const onStep = (index: number) => void Atomics.store(step, 0, index);
const rewriters = new Map<string, ReturnType<typeof createRewriter>>();
/** What plugins read while they are set up counts for every page. */
const readAtStart = new Set<string>();
let read = readAtStart;
watchReads((file) => {
  // The package manager's records stand for installed code.
  if (read !== readAtStart || !/[\\/]node_modules([\\/]|$)/.test(file)) read.add(file);
});

async function rewriterFor(job: RewriteJob) {
  const key = JSON.stringify([job.plugins, job.isMdx]);
  const known = rewriters.get(key);
  if (known) return known;
  read = readAtStart;
  const plugins: Loaded[] = [];
  for (const [index, entry] of job.plugins.entries()) {
    onStep(index);
    const { plugin, options } = await loadEntry(entry.module, job.siteDir);
    plugins.push({ ...entry, plugin, options: entry.options ?? options });
  }
  const rewriter = createRewriter(plugins, job.isMdx, onStep);
  rewriters.set(key, rewriter);
  hastenOptimiser();
  return rewriter;
}

async function run(job: RewriteJob): Promise<Rewrite> {
  let isSetUp = false;
  try {
    const rewrite = await rewriterFor(job);
    isSetUp = true;
    read = new Set();
    return await rewrite(job);
  } catch (thrown) {
    const hint = thrown instanceof EntryError ? thrown.hint : undefined;
    return { messages: [failureOf(job, Atomics.load(step, 0), thrown, hint)], halts: !isSetUp };
  }
}

parentPort?.on('message', async (job: RewriteJob) => {
  const rewrite = await run(job);
  parentPort?.postMessage({ rewrite: { ...rewrite, files: [...read] }, readAtStart: [...readAtStart] });
});
