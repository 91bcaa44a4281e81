import { join, relative } from 'node:path';
import { folderOf } from '../built-site.ts';
import { nameWithin } from '../paths.ts';
import { startService } from '../service/client.ts';
import { counted, seconds, startProgress } from './progress.ts';
import type { BuildOptions, Built } from './stages.ts';
import { pageTimeLimit, startThread } from './thread.ts';

/** Builds a site. If that fails, the output folder is as it was. */
export async function build(options: BuildOptions): Promise<void> {
  // A site's plugins and tools may change the working folder.
  const shown = nameWithin('.', options.outDir) ? relative('.', options.outDir) : options.outDir;
  const timeLimit = pageTimeLimit();
  const browserMode = process.env.NODE_ENV === 'development' ? 'development' : 'production';
  process.env.NODE_ENV = 'production';
  // On a small site, starting these three takes as long as all their work, so none waits for another.
  const [service, thread, { runStages }] = await Promise.all([
    startService(),
    startThread(timeLimit),
    import('./stages.ts'),
  ]);
  const progress = startProgress();
  let built: Built;
  try {
    // Without the compiler, nothing holds the lock on the stage.
    built = await Promise.race([
      runStages({ service, progress, thread, timeLimit, browserMode }, options),
      service.ended,
    ]);
  } finally {
    progress.stop();
    await service.stop();
  }
  const { routeCount, sites } = built;
  const inLocales = sites.length > 1 ? ` in ${sites.length} locales` : '';
  console.log(`Built ${counted(routeCount, 'page')}${inLocales} into ${shown} in ${seconds(performance.now())}.`);
  for (const site of sites.slice(1).filter(({ shared }) => !shared)) {
    console.log(`Serve ${join(shown, folderOf(site))} by itself, at ${site.url ?? ''}${site.baseUrl}`);
  }
}
