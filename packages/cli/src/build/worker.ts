import { parentPort, workerData } from 'node:worker_threads';
import { loadRenderer, renderShare } from './render.ts';

await renderShare(await loadRenderer(workerData), workerData);
parentPort?.postMessage('done');
