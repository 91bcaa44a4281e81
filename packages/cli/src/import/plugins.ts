import { isAbsolute, relative } from 'node:path';
import { withSlashes } from '../paths.ts';
import { compact, type Data, isData, listOf, type Settings } from './settings.ts';
import { stubSource } from './stub.ts';

/** The options of the plugins whose work Octavo does itself. Docs and blogs may have several instances. */
export type Plugins = Record<'docs' | 'blog', Settings[]> &
  Partial<Record<'pages' | 'theme' | 'redirects' | 'sitemap', Settings>>;

const ROLES: Record<string, keyof Plugins> = {
  'content-docs': 'docs',
  'content-blog': 'blog',
  'content-pages': 'pages',
  classic: 'theme',
  'client-redirects': 'redirects',
  sitemap: 'sitemap',
};
const BUILT_IN = ['search-algolia', 'debug', 'svgr', 'css-cascade-layers'];
const ADVICE: [RegExp, string][] = [
  [/search|lunr|pagefind/i, 'search is built in'],
  [/llms/i, 'llms.txt is built in'],
  [/gtag|analytics|tag-?manager|posthog|plausible|matomo/i, 'add its script under scripts or headTags'],
  [/sass/, 'install sass beside the site, and .scss files work'],
];

export interface Plugin {
  name: string;
  options: unknown;
}

/** Reads a list of presets, themes or plugins, where each is a name, a path or a function, alone or with options. */
export function pluginList(list: unknown, siteDir: string): Plugin[] {
  return listOf(list).map((entry) => {
    const [plugin, options] = Array.isArray(entry) ? entry : [entry];
    return { name: nameOf(plugin, siteDir), options };
  });
}

function nameOf(plugin: unknown, siteDir: string): string {
  if (typeof plugin !== 'string') {
    const name = stubSource(plugin) ?? (typeof plugin === 'function' && plugin.name && `the function ${plugin.name}`);
    return name || 'a function without a name';
  }
  const packageName = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(withSlashes(plugin))?.[1];
  return packageName ?? (isAbsolute(plugin) ? `./${withSlashes(relative(siteDir, plugin))}` : plugin);
}

const shortName = (name: string) => name.replace(/^@docusaurus\/(plugin|theme|preset)-/, '');

export function findPlugins(config: Settings, siteDir: string): Plugins {
  const { report } = config;
  const found: Plugins = { docs: [], blog: [] };
  const isCollection = (role: keyof Plugins | undefined) => role === 'docs' || role === 'blog';
  const leave = (name: string) => report.add('plugin', name, ADVICE.find(([about]) => about.test(name))?.[1]);

  for (const { name, options } of pluginList(config.take('presets'), siteDir)) {
    if (shortName(name) !== 'classic') {
      leave(name);
      continue;
    }
    const preset = config.adopt(options, 'preset-classic');
    for (const role of ['docs', 'blog', 'pages', 'theme', 'sitemap'] as const) {
      const part = preset.take(role);
      if (part === false) continue;
      if (isCollection(role)) found[role].push(preset.adopt(part, role));
      else found[role] = preset.adopt(part, role);
    }
    preset.needless(...BUILT_IN);
    for (const [key, value] of Object.entries(preset.rest())) if (value) leave(`${key} of preset-classic`);
  }

  const idOf = ({ options }: Plugin) => (isData(options) && options.id !== 'default' ? options.id : undefined);
  const plugins = ['themes', 'plugins'].flatMap((key) => pluginList(config.take(key), siteDir));
  // The default instance of a plugin comes first. Of any but docs and blogs, only the first is kept.
  for (const plugin of [...plugins.filter((each) => !idOf(each)), ...plugins.filter(idOf)]) {
    const role = ROLES[shortName(plugin.name)];
    if (isCollection(role)) {
      found[role].push(config.adopt(plugin.options, idOf(plugin) ? `${role} "${idOf(plugin)}"` : role));
    } else if (role && !found[role]) found[role] = config.adopt(plugin.options, role);
    else if (role) report.add('plugin', `${plugin.name} with the id "${idOf(plugin)}"`, 'a site has only one');
    else if (!BUILT_IN.includes(shortName(plugin.name))) leave(plugin.name);
  }
  return found;
}

const MARKDOWN_PLUGIN_KEYS = [
  'beforeDefaultRemarkPlugins',
  'remarkPlugins',
  'beforeDefaultRehypePlugins',
  'rehypePlugins',
  'recmaPlugins',
];

/** Reports the Markdown plugins of docs, blog and pages, and returns the setting for npm2yarn, which is built in. */
export function convertMarkdownPlugins({ docs, blog, pages }: Plugins, siteDir: string): unknown {
  let npm2yarn: unknown;
  for (const content of [...docs, ...blog, pages].filter((each) => each !== undefined)) {
    for (const key of MARKDOWN_PLUGIN_KEYS) {
      for (const { name, options } of pluginList(content.take(key), siteDir)) {
        if (!name.includes('remark-plugin-npm2yarn')) {
          content.report.add('markdown', name, content.pathOf(key));
          continue;
        }
        const isSynced = content.adopt(options, name).take('sync');
        npm2yarn = isSynced ? { sync: true } : (npm2yarn ?? true);
      }
    }
  }
  return npm2yarn;
}

/** Returns the types of admonition that docs, blog and pages declare. In Octavo they hold for the whole site. */
export function convertAdmonitions({ docs, blog, pages }: Plugins): Data | undefined {
  const keywords = [...docs, ...blog, pages].flatMap((content) => {
    const given = content?.take('admonitions');
    if (given === false) content?.refuse('admonitions', 'admonitions cannot be turned off');
    const admonitions = content?.adopt(given, content.pathOf('admonitions'));
    admonitions?.needless('extendDefaults');
    return listOf(admonitions?.data('keywords'));
  });
  return compact({ keywords: [...new Set(keywords)] });
}
