import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { postcssFiles } from '../bundle/postcss-config.ts';
import { CliError } from '../errors.ts';
import { realName } from '../paths.ts';
import type { Service } from '../service/client.ts';
import type { Additions, PluginEntry, PluginsParams } from '../service/protocol.ts';
import { CONFIG_FILES, mayHavePlugins } from './configured.ts';
import { filesOfPlugin, resolveEntry } from './entry.ts';
import type { PluginCode } from './job.ts';
import { startPluginThread } from './site-thread.ts';

/** The plugins of a previewed site, as they last ran. */
export interface PreviewPlugins {
  /** Runs them if they, their settings or what they watch have changed, and then returns what they add. */
  update(): Promise<Additions | undefined>;
  state(): PluginState;
  /** The folders in which a change may concern them. */
  folders(): string[];
}

export interface PluginState {
  code?: PluginCode;
  /** Why they have failed, or empty. */
  errors: string;
  /** Changes when the bundler has to be configured anew. */
  bundlerKey: string;
}

const NOTHING: Additions = { files: {}, locales: {}, findings: [] };
const GLOB_OPTIONS = { absolute: true, ignore: ['**/node_modules/**'] };

function stampsOf(files: string[]) {
  const stats = files.map((file) => realName(file) && statSync(file, { throwIfNoEntry: false }));
  return JSON.stringify(stats.map((stat, index) => stat && [files[index], stat.size, stat.mtimeMs]));
}

/** The folders that hold what a path or a pattern matches, or may come to. */
function foldersOf(pattern: string) {
  const fixed = pattern.replace(/\/[^/]*[*?{].*/s, '');
  return [dirname(fixed), fixed, ...globSync('**', { ...GLOB_OPTIONS, cwd: fixed, onlyDirectories: true })];
}

const isFile = (path: string) => !!realName(path) && statSync(path).isFile();

/** A path may hold brackets, which a pattern would read otherwise. */
function filesOf(pattern: string) {
  if (isFile(pattern)) return [pattern];
  return realName(pattern) ? globSync('**', { ...GLOB_OPTIONS, cwd: pattern }) : globSync(pattern, GLOB_OPTIONS);
}

export function previewPlugins(service: Service, params: PluginsParams, cacheDir: string): PreviewPlugins {
  const { siteDir } = params;
  let entries: PluginEntry[] = [];
  let watched: string[] = [];
  let state: PluginState = { errors: '', bundlerKey: '' };
  let additions = NOTHING;
  let folders: string[] = [];
  const seen = { settings: '', code: '', watched: '' };

  const codeFiles = (list: PluginEntry[]) =>
    list.flatMap(({ module }) => {
      const file = resolveEntry(module, siteDir);
      return file ? filesOfPlugin(file) : [resolve(siteDir, module)];
    });
  const settingsNow = () => stampsOf([...CONFIG_FILES.map((name) => join(siteDir, name)), ...postcssFiles(siteDir)]);
  const watchedNow = () => stampsOf(watched.flatMap(filesOf).sort());

  async function run() {
    seen.settings = settingsNow();
    const configured = mayHavePlugins(siteDir) ? await service.call('plugins', params) : undefined;
    entries = configured?.entries ?? [];
    seen.code = stampsOf(codeFiles(entries));
    if (!configured || entries.length === 0) {
      [additions, watched] = [NOTHING, []];
      return undefined;
    }
    const [draftDir, generatedFilesDir] = [join(cacheDir, 'draft'), join(cacheDir, 'generated')];
    const thread = startPluginThread({ ...configured, siteDir, draftDir, generatedFilesDir });
    const result = await thread.loaded.finally(thread.stop);
    [additions, watched] = [result.additions, [...new Set(result.watched)]];
    return result.code;
  }

  return {
    async update() {
      const isSame = seen.settings === settingsNow() && seen.code === stampsOf(codeFiles(entries));
      if (isSame && seen.watched === watchedNow()) return undefined;
      try {
        const code = await run();
        const bundlerPlugins = code?.bundlerPlugins ?? [];
        const files = [...postcssFiles(siteDir), ...codeFiles(bundlerPlugins.map(({ entry }) => entry))];
        const settings = bundlerPlugins.map(({ entry, content }) => [entry.options, content]);
        state = { code, errors: '', bundlerKey: JSON.stringify([stampsOf(files), settings]) };
      } catch (thrown) {
        if (!(thrown instanceof CliError)) throw thrown;
        state = { ...state, errors: `${thrown.message}\n` };
      }
      // This is taken afterwards, since a plugin may write what it watches.
      seen.watched = watchedNow();
      const dirs = watched.flatMap((path) => (isFile(path) ? dirname(path) : foldersOf(path)));
      const files = [...codeFiles(entries), ...postcssFiles(siteDir)].filter((file) => !file.includes('node_modules'));
      folders = [...dirs, ...files.map(dirname)].map((dir) => realName(dir) ?? resolve(dir));
      return additions;
    },
    state: () => state,
    folders: () => folders,
  };
}
