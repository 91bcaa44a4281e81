import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Service } from '../service/client.ts';
import type { PluginsParams } from '../service/protocol.ts';
import type { PluginResult } from './job.ts';
import { startPluginThread } from './site-thread.ts';

export interface BuildPlugins extends PluginResult {
  /** Lets the plugins change a copy of the staged build, which the compiler then publishes. */
  postBuild(noIndex: string[]): Promise<void>;
}

/** Runs the site's plugins, if it has any, up to the point at which it is compiled. They end with the process. */
export async function runPlugins(
  service: Service,
  params: PluginsParams,
  cacheDir: string | undefined,
): Promise<BuildPlugins | undefined> {
  const configured = await service.call('plugins', params);
  if (configured.entries.length === 0) return undefined;
  const workDir = mkdtempSync(join(tmpdir(), 'octavo-plugins-'));
  process.on('exit', () => rmSync(workDir, { recursive: true, force: true, maxRetries: 3 }));
  const [draftDir, generatedFilesDir] = [join(workDir, 'build'), join(cacheDir ?? workDir, 'generated')];
  const thread = startPluginThread({ ...configured, siteDir: params.siteDir, draftDir, generatedFilesDir });
  return {
    ...(await thread.loaded),
    async postBuild(noIndex) {
      const { pages } = await service.call('draft', { dir: draftDir, noIndex });
      await thread.postBuild({ pages, noIndex });
      await thread.stop();
    },
  };
}
