// What a site brings to the bundler: its PostCSS configuration, its preprocessors, and the hooks of its plugins.
import { dirname, join, resolve } from 'node:path';
import type { AcceptedPlugin, Plugin as PostcssPlugin } from 'postcss';
import { type Plugin, type PluginOption, preprocessCSS, resolveConfig } from 'vite';
import { messageOf } from '../errors.ts';
import { ownFile } from '../installation.ts';
import { realName, withAncestors, withoutQuery } from '../paths.ts';
import { filesOfPlugin, forgetModules, loadEntry } from '../plugins/entry.ts';
import { instantiate } from '../plugins/instance.ts';
import { type BundlerPlugin, failureOf } from '../plugins/job.ts';
import type { PostCssOptions } from '../plugins/types.ts';
import type { InputLog } from './input-log.ts';
import { logSettings, postcssFiles } from './postcss-config.ts';
import { unconfiguredTailwind } from './tailwind.ts';

/** The packages of each preprocessor, by an extension of its sheets. */
const PREPROCESSORS = { scss: ['sass-embedded', 'sass'], less: ['less'] };

const installed = (dir: string, name: string) =>
  withAncestors(dir)
    .map((ancestor) => realName(join(ancestor, 'node_modules', name)))
    .find(Boolean);

/** Vite looks for a preprocessor from its root, which is this package, but keeps to the first one that it has found. */
async function findPreprocessors(siteDir: string, log?: InputLog) {
  for (const [extension, names] of Object.entries(PREPROCESSORS)) {
    for (const name of names) log?.add('package', siteDir, name);
    const isSitesOwn = (name: string) => ![undefined, installed(ownFile('.'), name)].includes(installed(siteDir, name));
    if (!names.some(isSitesOwn)) continue;
    const inSite = { root: siteDir, configFile: false, envDir: false, css: { postcss: {} } } as const;
    await preprocessCSS('', join(siteDir, `empty.${extension}`), await resolveConfig(inSite, 'build'));
  }
}

async function loadPostcssConfig(siteDir: string, log?: InputLog): Promise<PostCssOptions> {
  for (const name of ['postcss.config', '.postcssrc']) log?.add('candidates', join(siteDir, name));
  log?.add('content', join(siteDir, 'package.json'));
  const files = postcssFiles(siteDir);
  if (files.length === 0) return { plugins: [] };
  for (const file of files) log?.read(file);
  forgetModules(files);
  // Tailwind looks for its settings and the site's classes from the working folder.
  process.chdir(siteDir);
  const { default: load } = await import('postcss-load-config');
  const { options, plugins } = await load({}, siteDir, { stopDir: siteDir }).catch((thrown) => {
    throw new Error(`the site's PostCSS configuration cannot be loaded: ${messageOf(thrown).trim()}`);
  });
  return { ...options, plugins };
}

/** PostCSS plugins tell in messages which files they have read. */
function dependencyLogger(log: InputLog): PostcssPlugin {
  return {
    postcssPlugin: 'octavo:dependencies',
    OnceExit(_, { result }) {
      const from = dirname(withoutQuery(result.opts.from ?? ''));
      for (const { type, file, dir, glob = '**' } of result.messages) {
        if (type === 'dependency') log.add('content', resolve(from, file));
        if (type === 'dir-dependency') log.add('glob', resolve(from, dir), glob);
      }
    },
  };
}

export async function siteTools(siteDir: string, plugins: BundlerPlugin[], log?: InputLog): Promise<PluginOption[]> {
  await findPreprocessors(siteDir, log);
  let postcss = await loadPostcssConfig(siteDir, log);
  const vitePlugins: PluginOption[] = [];
  for (const { entry, context, content } of plugins) {
    let hook = 'its function';
    try {
      const loaded = await loadEntry(entry.module, siteDir, { anew: true });
      for (const file of filesOfPlugin(loaded.file)) log?.read(file);
      const { hooks } = (await instantiate(entry, loaded, context)) ?? {};
      hook = 'configurePostCss';
      postcss = hooks?.configurePostCss?.(postcss) ?? postcss;
      hook = 'getVitePlugins';
      vitePlugins.push(...((await hooks?.getVitePlugins?.({ content })) ?? []));
    } catch (thrown) {
      throw new Error(failureOf({ entry, hook }, messageOf(thrown)));
    }
  }
  // Nothing tells which files a Vite plugin reads.
  if (vitePlugins.length > 0) log?.forbidReuse();
  if (log && postcss.plugins.length > 0) logSettings(siteDir, log);
  postcss.plugins.push(unconfiguredTailwind(siteDir, log));
  if (log) postcss.plugins.push(dependencyLogger(log));
  const css = { postcss: { ...postcss, plugins: postcss.plugins as AcceptedPlugin[] } };
  return [{ name: 'octavo:site-postcss', config: () => ({ css }) } satisfies Plugin, ...vitePlugins];
}
