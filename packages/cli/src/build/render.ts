import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Renderer } from '@octavo/layout/server';
import { createManifestLoader, DATA_DIR, type Site } from '@octavo/manifest';
import type * as ServerEntry from '../app/server.ts';
import type { BundleAssets } from '../bundle/assets.ts';
import type { PlannedPage } from '../service/protocol.ts';

/** What every thread is given. */
export interface RenderJob {
  serverEntry: string;
  assets: BundleAssets;
  stageDir: string;
  pages: PlannedPage[];
  /** One shared number: how many of the pages threads have taken. */
  taken: Int32Array;
}

export interface SiteRenderer extends Renderer {
  site: Site;
  /** The site's Content-Security-Policy. */
  policy: () => Promise<string>;
}

/** Neighbouring pages share sidebar files, so a thread takes a run of them. */
const BATCH_SIZE = 25;

/** Fails if the file exists, for it might be a link to a published one. */
export function createFile(dir: string, name: string, content: string | Uint8Array): void {
  writeFileSync(join(dir, name), content, { flag: 'wx' });
}

export async function loadRenderer({ serverEntry, assets, stageDir }: RenderJob): Promise<SiteRenderer> {
  const server: typeof ServerEntry = await import(pathToFileURL(serverEntry).href);
  const manifest = await createManifestLoader(async (file) => readFileSync(join(stageDir, DATA_DIR, file), 'utf8'));
  const { site } = manifest;
  return {
    ...(await server.createSiteRenderer(manifest, assets)),
    site,
    policy: () => server.contentSecurityPolicy(site),
  };
}

/** Renders and writes pages until none is left to take. */
export async function renderShare(renderer: Renderer, { pages, taken, stageDir }: RenderJob): Promise<void> {
  for (let start = Atomics.add(taken, 0, BATCH_SIZE); start < pages.length; start = Atomics.add(taken, 0, BATCH_SIZE)) {
    for (const { route, file } of pages.slice(start, start + BATCH_SIZE)) {
      createFile(stageDir, file, await renderer.render(route));
    }
    await setImmediate();
  }
}
