import type { Site } from '@octavo/manifest';
import { folderOf } from '../built-site.ts';
import { filesFor } from '../bundle/base-url.ts';
import { digest } from '../bundle/inputs.ts';
import { prebuiltServer, runsDefaultApp } from '../bundle/prebuilt.ts';
import { type BundleOptions, findingsOf } from '../bundle/result.ts';
import { bundleFor } from '../bundle/reuse.ts';
import { cacheDirOf } from '../cache-dir.ts';
import { CliError } from '../errors.ts';
import { mayHavePlugins } from '../plugins/configured.ts';
import type { Service } from '../service/client.ts';
import type { Config } from '../service/protocol.ts';
import { createFile } from './create-file.ts';
import { hostFilesOf } from './host-files.ts';
import { startPrerenderer } from './prerender.ts';
import { counted, type Progress } from './progress.ts';
import { RenderError } from './render.ts';
import { openRenderRecord } from './render-record.ts';
import { siteScriptOf } from './site-script.ts';
import type { Thread } from './thread.ts';
import { followWriting } from './writing.ts';

export interface BuildOptions {
  siteDir: string;
  outDir: string;
  /** A manifest to render in place of compiling the site. */
  manifestDir?: string;
  baseUrl?: string;
  /** The codes of the locales to build. With none, all are. */
  locales: string[];
  strict: boolean;
  allDiagnostics: boolean;
  cache: boolean;
  cacheDir?: string;
}

const siteHasErrors = () => new CliError('the site has errors, so the output is unchanged');

async function pluginsFor(
  service: Service,
  progress: Progress,
  options: Omit<BuildOptions, 'cache'>,
  cacheDir?: string,
) {
  const { siteDir, baseUrl, locales, manifestDir } = options;
  if (manifestDir || !mayHavePlugins(siteDir)) return undefined;
  const { runPlugins } = await import('../plugins/for-build.ts');
  return progress.time('plugins', runPlugins(service, { siteDir, baseUrl, locales }, cacheDir));
}

/** What a build starts before it loads this module. */
export interface Started {
  service: Service;
  progress: Progress;
  thread: Thread;
  timeLimit: number;
  browserMode: BundleOptions['browserMode'];
}

export interface Built {
  routeCount: number;
  /** The site file of each locale. */
  sites: Site[];
}

export async function runStages(started: Started, { cache, ...options }: BuildOptions): Promise<Built> {
  const { service, progress, timeLimit, browserMode } = started;
  const cacheDir = cache ? cacheDirOf(options.siteDir, options.cacheDir) : undefined;
  service.on('waiting', () => progress.warn(`Waiting for another build into ${options.outDir} to end…\n`));
  const configured = new Promise<Config>((resolve) => service.on('configured', resolve));
  const writing = followWriting(service);
  const plugins = await pluginsFor(service, progress, options, cacheDir);
  const params = { ...options, cacheDir, additions: plugins?.additions };
  const compiling = progress.time('compile', service.call('build', params)).then((outcome) => {
    progress.warn(outcome.report);
    if (!outcome.compiled) throw siteHasErrors();
    return outcome.compiled;
  });

  const config = await Promise.race([configured, compiling]);
  const bundleOptions = { siteDir: options.siteDir, browserMode, plugins: plugins?.code } as const;
  const bundling = bundleFor({ ...bundleOptions, cacheDir, config, compiling });
  // A site's own code gets new threads, which have the environment as its tools have left it.
  const thread = runsDefaultApp(config, bundleOptions) ? started.thread : undefined;
  if (thread) thread.preload(prebuiltServer(config));
  else void started.thread.stop();
  const [compiled, scratchDir, { bundle }] = await Promise.all([
    compiling,
    // This fails if the output folder is refused, which need not wait for the bundle.
    compiling.then(() => service.call('scratch', {})),
    progress.time('bundle', bundling, ({ source = '' }) => source),
  ]);
  const { site, sites, app } = compiled;
  if (bundle.missing.length > 0) {
    const { report, failed } = await service.call('diagnose', { findings: findingsOf(bundle.missing, app) });
    progress.warn(report);
    if (failed) throw siteHasErrors();
  }

  const record = openRenderRecord(cacheDir, options.outDir, bundle.key);
  const hostKey = digest(record.id + JSON.stringify(sites));
  const clientFiles = new Map(
    sites
      .filter(({ shared }) => !shared)
      .flatMap((own) =>
        filesFor(own, bundle.clientFiles).map(([name, content]) => [folderOf(own) + name, content] as const),
      ),
  );
  for (const { path, content } of sites.flatMap((own) => siteScriptOf(own) ?? [])) clientFiles.set(path, content);
  const files = [
    ...[...clientFiles].map(([path, content]) => ({ path, key: digest(content) })),
    ...hostFilesOf(sites).map(({ file }) => ({ path: file, key: hostKey })),
  ];
  const prerenderer = startPrerenderer(bundle, compiled, { dir: scratchDir, timeLimit, thread, writing });
  try {
    progress.time('write data', writing.done).catch(() => {}); // The step that needs its files reports a failure.
    const plan = await service.call('plan', { bundleKey: record.id, files });
    for (const path of plan.files) {
      const content = clientFiles.get(path);
      if (content !== undefined) createFile(plan.stageDir, path, content);
    }

    const rendering = prerenderer.render(plan, (done) => progress.count('prerender', done, plan.pages.length));
    const observations = await progress.time('prerender', rendering, () => counted(plan.pages.length, 'page'));
    const { noIndex } = record.add(observations);
    if (plugins?.hasPostBuild) await progress.time('postBuild', plugins.postBuild(noIndex));
    await progress.time('publish', service.call('commit', { noIndex }));
    if (!site.url) console.log(`No sitemap${site.blog ? ' or feeds' : ''} written: that needs "url" in octavo.yaml.`);
    return { routeCount: plan.routeCount, sites };
  } catch (thrown) {
    if (!(thrown instanceof RenderError && thrown.trace)) throw thrown;
    const { locateFailure } = await import('../bundle/render-failure.ts');
    throw new CliError(thrown.message + (await locateFailure(thrown.trace, compiled, bundleOptions)));
  } finally {
    await prerenderer.stop();
  }
}
