// Decides which site plugins and client modules the new site names.
import { isAbsolute } from 'node:path';
import { type Entry, entriesOf, moduleName, type WrittenEntry, writeEntry } from './entries.ts';
import { isAbsent } from './evaluate.ts';
import { STYLE_SHEET } from './infima.ts';
import { type Plugins, shortName } from './plugins.ts';
import { isData, listOf, type Settings } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';

/** These tune Docusaurus's own machinery, or ask for what needs no setting. */
const NEEDLESS = ['search-algolia', 'debug', 'svgr', 'css-cascade-layers', 'rsdoctor', 'mermaid'];

interface BuiltIn {
  /** Matches the names of the packages that do the job. A site's own plugin may do more, and so is run. */
  about: RegExp;
  instead: string;
  /** The package that Octavo needs for it. */
  tool?: string;
}

const BUILT_IN: BuiltIn[] = [
  { about: /search-?local|local-?search|lunr|pagefind|orama|docusaurus-search$/, instead: 'search is built in' },
  { about: /llms/, instead: 'llms.txt, llms-full.txt and a Markdown copy of each page are built in' },
  { about: /copy-?(page|markdown)|markdown-source/, instead: '"Copy page" is built in' },
  { about: /ideal-image$/, instead: 'images get their size and load lazily, and @theme/IdealImage works' },
  { about: /sitemap/, instead: 'the sitemap is built in' },
  { about: /plugin-(sass|scss)$/, instead: 'Sass needs no plugin', tool: 'sass' },
  { about: /plugin-less$/, instead: 'Less needs no plugin', tool: 'less' },
];

const RUN_HOOKS =
  /loadContent|[cC]ontentLoaded|injectHtmlTags|getClientModules|configurePostCss|postBuild|getThemePath|alias:|alias[[.]|\.\.\./;

/** Whether a function that is written in the configuration does nothing but configure webpack, aliases apart. */
const isForWebpack = ({ plugin, module }: Entry) =>
  !module && /configureWebpack/.test(String(plugin)) && !RUN_HOOKS.test(String(plugin));

export interface SitePlugin extends Pick<Entry, 'name' | 'place'> {
  written: WrittenEntry;
}

export function convertSitePlugins({ others }: Plugins, old: Settings, site: SiteFolder): SitePlugin[] {
  const { report } = old;
  return others.flatMap((entry) => {
    const { name, place, module = '.', options } = entry;
    if (NEEDLESS.includes(shortName(module))) return [];
    const builtIn = !module.startsWith('.') && BUILT_IN.find(({ about }) => about.test(module));
    if (builtIn) {
      report.add('note', name, builtIn.instead, place);
      if (!builtIn.tool) return [];
      if ([builtIn.tool, `${builtIn.tool}-embedded`].every((tool) => isAbsent(tool, site.dir)))
        report.need(builtIn.tool);
      if (isData(options)) old.adopt(options, name).needless('id', 'implementation', 'sourceMap', 'api');
      return [];
    }
    if (isForWebpack(entry)) {
      report.add('plugin', name, 'it only configures webpack; see getVitePlugins', place);
      return [];
    }
    const written = writeEntry(entry, site, old.origin);
    return written ? [{ written, name, place }] : [];
  });
}

/** Style sheets of the site go to `customCss`. Scripts, and the sheets of packages, go to `clientModules`. */
export function convertModules(
  old: Settings,
  { theme }: Plugins,
  site: SiteFolder,
): Record<'customCss' | 'clientModules', string[]> {
  const found = { customCss: [] as string[], clientModules: [] as string[] };
  const listed = [...listOf(theme?.take('customCss')), ...listOf(old.take('clientModules'))];
  for (const { value, place } of entriesOf(listed, site, old.origin)) {
    const path = String(value);
    const name = moduleName(path, site.dir);
    const isOfSite = name.startsWith('.') || (!isAbsolute(path) && site.has(name));
    const file = isOfSite ? site.findModule(name) : name;
    if (!file) old.report.add('setting', name, 'there is no such file', place);
    else found[isOfSite && STYLE_SHEET.test(file) ? 'customCss' : 'clientModules'].push(file);
    if (!isOfSite && isAbsent(name, site.dir)) old.report.need(name, place);
  }
  return found;
}
