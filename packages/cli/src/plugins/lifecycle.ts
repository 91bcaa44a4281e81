// Runs the hooks of site plugins, one at a time, so that whatever goes wrong has one plugin's name.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ownLocale } from '@octavo/manifest';
import { folderOf } from '../built-site.ts';
import { CONFIG_MODULE, configModule } from '../bundle/config-module.ts';
import { digest } from '../bundle/inputs.ts';
import { withSlashes } from '../paths.ts';
import type { Finding, LocaleAdditions, PluginLocale } from '../service/protocol.ts';
import { aliasesOf } from './aliases.ts';
import { loadEntry } from './entry.ts';
import { readTags } from './html-tags.ts';
import { type Instance, instantiate, isObject } from './instance.ts';
import type { PluginJob, PluginResult, PostBuildJob, Step } from './job.ts';
import { readPage, translationOf } from './pages.ts';
import { readRoute, specifierFrom } from './routes.ts';
import type { Actions, LoadContext } from './types.ts';

/** Those of Docusaurus's hooks that are not run, with what to do about each. */
const UNSUPPORTED_HOOKS = {
  configureWebpack: "Only its aliases of the site's files apply. Octavo bundles with Vite: use getVitePlugins.",
  extendCli: 'Make a script of its command.',
  getTranslationFiles: 'Have loadContent read context.i18n.currentLocale.',
  translateContent: 'Have loadContent read context.i18n.currentLocale.',
  translateThemeConfig: 'Translate the navbar and the footer in the i18n folder.',
  getDefaultCodeTranslationMessages: 'Put its messages in the code.json of each locale.',
};

/** The plugins of one locale. */
interface LocaleRun {
  locale: PluginLocale;
  context: LoadContext;
  instances: Instance[];
}

export interface Lifecycle {
  /** Runs the hooks that come before the site is compiled. */
  load(): Promise<PluginResult>;
  postBuild(job: PostBuildJob): Promise<void>;
}

function contextOf({ siteDir, generatedFilesDir, draftDir, locales }: PluginJob, { site, code, dir }: PluginLocale) {
  const codes = site.locales.map((locale) => locale.code);
  const themeConfig = { colorMode: site.colorMode, ...Object(site.customFields?.themeConfig) };
  return {
    siteDir,
    siteConfig: { url: '', customFields: {}, ...site, themeConfig },
    generatedFilesDir,
    outDir: resolve(draftDir, folderOf(site)),
    baseUrl: site.baseUrl,
    localizationDir: join(siteDir, dir),
    i18n: {
      currentLocale: ownLocale(site).code,
      defaultLocale: locales[0]?.code ?? code,
      locales: codes,
      localeConfigs: Object.fromEntries(site.locales.map((locale) => [locale.code, locale])),
    },
  } satisfies LoadContext;
}

function listOf(returned: unknown): unknown[] {
  if (returned === undefined || Array.isArray(returned)) return returned ?? [];
  throw new Error(`it must return a list, not ${JSON.stringify(returned)}`);
}

function stringsOf(returned: unknown): string[] {
  const list = listOf(returned);
  if (list.every((item) => typeof item === 'string')) return list;
  throw new Error(`it must return a list of strings, not ${JSON.stringify(returned)}`);
}

function unsupportedHooks({ entry: { module, file, line, column }, hooks }: Instance): Finding[] {
  return Object.entries(UNSUPPORTED_HOOKS)
    .filter(([hook]) => hook in hooks)
    .map(([hook, hint]) => {
      const message = `the plugin "${module}" has the hook ${hook}, which Octavo does not run`;
      return { file, line, column, code: 'unsupported-hook', message, hint };
    });
}

/** Keys a value of each plugin by its name, and then by its id. */
function byNameAndId(instances: Instance[], pick: (instance: Instance) => unknown) {
  const values: Record<string, Record<string, unknown>> = {};
  for (const instance of instances) {
    const { name } = instance.hooks;
    if (pick(instance) !== undefined) values[name] = { ...values[name], [instance.id]: pick(instance) };
  }
  return values;
}

/** `begin` is told of each step before it is taken. */
export function createLifecycle(job: PluginJob, begin: (step: Step) => void): Lifecycle {
  const { siteDir } = job;
  const runs: LocaleRun[] = [];
  const result: PluginResult = {
    additions: { files: {}, locales: {}, findings: [] },
    code: { modules: {}, clientModules: [], themeDirs: [], aliases: {}, globalData: {}, bundlerPlugins: [] },
    watched: [],
    hasPostBuild: false,
  };
  const { additions, code } = result;

  async function each(
    { instances, locale }: LocaleRun,
    hook: keyof Instance['hooks'],
    run: (one: Instance) => unknown,
  ) {
    for (const instance of instances) {
      if (instance.hooks[hook] === undefined) continue;
      begin({ entry: instance.entry, hook, locale: locale.site.locale });
      await run(instance);
    }
  }

  async function start(locale: PluginLocale): Promise<LocaleRun> {
    const run: LocaleRun = { locale, context: contextOf(job, locale), instances: [] };
    for (const entry of job.entries) {
      begin({ entry, hook: 'its module' });
      const loaded = await loadEntry(entry.module, siteDir);
      begin({ entry, hook: 'its function', locale: locale.site.locale });
      const instance = await instantiate(entry, loaded, run.context);
      if (!instance) continue;
      if (run.instances.some(({ hooks, id }) => hooks.name === instance.hooks.name && id === instance.id)) {
        throw new Error(`another plugin is named "${instance.hooks.name}" too. Give this one an id among its options`);
      }
      run.instances.push(instance);
    }
    return run;
  }

  /** Locales share a module unless its source differs. */
  function addModule({ hooks, id }: Instance, name: string, source: string) {
    const specifier = `@generated/${hooks.name}/${id}/${name}`;
    const isTaken = (code.modules[specifier] ?? source) !== source;
    const free = isTaken ? `@generated/${hooks.name}/${id}/${digest(source).slice(0, 8)}/${name}` : specifier;
    code.modules[free] = source;
    return free;
  }

  async function loadContent(run: LocaleRun, routes: LocaleAdditions['routes']) {
    const globalData = new Map<Instance, unknown>();
    const actionsOf = (instance: Instance): Actions => ({
      addRoute(route) {
        const { path, source } = readRoute(route, siteDir, run.context.baseUrl);
        routes.push({ path, file: addModule(instance, `route-${digest(path).slice(0, 8)}.js`, source) });
      },
      async createData(name, data) {
        if (!/\.(json|jsx?)$/.test(name)) throw new Error(`createData makes .json and .js files, not ${name}`);
        const source = typeof data === 'string' ? data : JSON.stringify(data);
        if (name.endsWith('.json')) JSON.parse(source);
        return addModule(instance, name, source);
      },
      setGlobalData: (data) => void globalData.set(instance, JSON.parse(JSON.stringify(data ?? null))),
    });
    await each(run, 'loadContent', async (instance) => {
      instance.content = await instance.hooks.loadContent?.();
    });
    await each(run, 'contentLoaded', (one) =>
      one.hooks.contentLoaded?.({ content: one.content, actions: actionsOf(one) }),
    );
    const allContent = byNameAndId(run.instances, ({ content }) => content);
    await each(run, 'allContentLoaded', (one) => one.hooks.allContentLoaded?.({ allContent, actions: actionsOf(one) }));
    code.globalData[run.locale.code] = JSON.stringify(byNameAndId(run.instances, (one) => globalData.get(one)));
  }

  /** The pages of the default locale are the originals, and those of another their translations. */
  async function generatePages(run: LocaleRun) {
    const names = new Set<string>();
    await each(run, 'generatePages', async ({ hooks, content }) => {
      for (const given of listOf(await hooks.generatePages?.({ content }))) {
        const page = readPage(given, siteDir, run.locale);
        if (names.has(page.file)) throw new Error(`${page.file} is generated twice`);
        names.add(page.file);
        const name = run === runs[0] ? page.file : translationOf(page.file, run.locale);
        const isNew = additions.files[page.file] !== page.content && !existsSync(join(siteDir, name));
        if (isNew) additions.files[name] = page.content;
      }
    });
  }

  /** Locales share one bundle, which the default one configures. */
  async function configureBundle(run: LocaleRun) {
    code.modules[CONFIG_MODULE] = configModule(run.locale.site);
    await each(run, 'getClientModules', ({ hooks, file }) => {
      const names = stringsOf(hooks.getClientModules?.());
      code.clientModules.push(...names.map((name) => specifierFrom(dirname(file), name)));
    });
    await each(run, 'getThemePath', async ({ entry, hooks, file }) => {
      const [name] = stringsOf([hooks.getThemePath?.() ?? []].flat());
      if (name === undefined) return;
      const dir = withSlashes(resolve(dirname(file), name));
      code.themeDirs.unshift(dir);
      additions.findings.push(...(await import('./theme-folder.ts')).unusedComponents(dir, entry));
    });
    for (const { entry, hooks } of run.instances.filter(({ hooks }) => 'configureWebpack' in hooks)) {
      begin({ entry, hook: 'configureWebpack' });
      Object.assign(code.aliases, aliasesOf(hooks, siteDir));
    }
    // These run again beside the bundler. Here they can be stopped if they hang.
    await each(run, 'configurePostCss', ({ hooks }) => {
      if (Array.isArray(hooks.configurePostCss?.({ plugins: [] })?.plugins)) return;
      throw new Error('it must return the options, with their list of plugins');
    });
    await each(run, 'getVitePlugins', async ({ hooks, content }) => {
      listOf(await hooks.getVitePlugins?.({ content: structuredClone(content) }));
    });
    for (const { entry, hooks, content } of run.instances) {
      if (!hooks.configurePostCss && !hooks.getVitePlugins) continue;
      code.bundlerPlugins.push({ entry, context: run.context, content: hooks.getVitePlugins && content });
    }
  }

  async function loadLocale(locale: PluginLocale) {
    const run = await start(locale);
    const added: LocaleAdditions = { routes: [], headTags: [], preBodyTags: [], postBodyTags: [] };
    runs.push(run);
    additions.locales[locale.code] = added;
    await each(run, 'getPathsToWatch', ({ hooks }) => {
      result.watched.push(...stringsOf(hooks.getPathsToWatch?.()).map((path) => withSlashes(resolve(siteDir, path))));
    });
    await loadContent(run, added.routes);
    await generatePages(run);
    await each(run, 'injectHtmlTags', ({ hooks, content }) => {
      const tags: unknown = hooks.injectHtmlTags?.({ content }) ?? {};
      if (!isObject(tags) || 'then' in tags) throw new Error('it must return headTags, preBodyTags or postBodyTags');
      for (const place of ['headTags', 'preBodyTags', 'postBodyTags'] as const) {
        added[place].push(...readTags(tags[place]));
      }
    });
    result.hasPostBuild ||= run.instances.some(({ hooks }) => hooks.postBuild);
    if (run !== runs[0]) return;
    additions.findings = run.instances.flatMap(unsupportedHooks);
    await configureBundle(run);
  }

  return {
    async load() {
      for (const locale of job.locales) await loadLocale(locale);
      return result;
    },
    async postBuild({ pages, noIndex }) {
      const hidden = new Set(noIndex);
      for (const run of runs.filter(({ locale }) => locale.isBuilt)) {
        const { site } = run.locale;
        const own = pages.filter(({ locale }) => locale === site.locale);
        const routesBuildMetadata = Object.fromEntries(
          own.map(({ route, key }) => [route, { noIndex: hidden.has(key) }]),
        );
        const routesPaths = Object.keys(routesBuildMetadata).sort();
        const props = {
          ...run.context,
          routesBuildMetadata,
          routesPaths,
          routes: routesPaths.map((path) => ({ path })),
          plugins: run.instances.map(({ hooks, options, content }) => ({ name: hooks.name, options, content })),
        };
        await each(run, 'postBuild', ({ hooks, content }) => hooks.postBuild?.({ ...props, content }));
      }
    },
  };
}
