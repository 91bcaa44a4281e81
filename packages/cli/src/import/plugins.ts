// Sorts a site's presets, themes and plugins into those whose work Octavo does itself, and those that it runs.
import { type Entry, entriesOf } from './entries.ts';
import { reportApiPlugin } from './openapi.ts';
import { isData, type Settings } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';

const ANALYTICS = ['gtag', 'googleTagManager', 'googleAnalytics'] as const;
const OF_PRESET = ['pages', 'theme', 'sitemap'] as const;

type Role = 'docs' | 'blog' | 'redirects' | (typeof OF_PRESET | typeof ANALYTICS)[number];

/** The options of the plugins that become settings. Docs and blogs may have several instances. */
export type Plugins = Record<'docs' | 'blog', Settings[]> &
  Partial<Record<Exclude<Role, 'docs' | 'blog'>, Settings>> & { others: Entry[] };

const ROLES: Record<string, Role> = {
  'content-docs': 'docs',
  'content-blog': 'blog',
  'content-pages': 'pages',
  classic: 'theme',
  'client-redirects': 'redirects',
  sitemap: 'sitemap',
  'google-gtag': 'gtag',
  'google-tag-manager': 'googleTagManager',
  'google-analytics': 'googleAnalytics',
};

export const shortName = (name: string): string => name.replace(/^@docusaurus\/(plugin|theme|preset)-/, '');

const isCollection = (role: Role | undefined) => role === 'docs' || role === 'blog';

function addClassic(preset: Settings, found: Plugins) {
  for (const role of ['docs', 'blog', ...OF_PRESET, ...ANALYTICS] as const) {
    const options = preset.take(role);
    if (options === false || (!options && ANALYTICS.some((each) => each === role))) continue;
    if (isCollection(role)) found[role].push(preset.adopt(options, role));
    else found[role] = preset.adopt(options, role);
  }
  preset.needless('debug', 'svgr');
}

export function findPlugins(config: Settings, site: SiteFolder): Plugins {
  const { report, origin } = config;
  const found: Plugins = { docs: [], blog: [], others: [] };
  const isLeft = (entry: Entry) => !reportApiPlugin(entry, site, report);
  for (const { name, options, place } of entriesOf(config.take('presets'), site, origin, 'preset').filter(isLeft)) {
    if (shortName(name) === 'classic') addClassic(config.adopt(options, 'preset-classic'), found);
    else report.add('plugin', name, 'presets do not run; list its plugins under plugins', place);
  }

  const idOf = ({ options }: Entry) => (isData(options) && options.id !== 'default' ? options.id : undefined);
  const entries = [
    ...entriesOf(config.take('plugins'), site, origin, 'plugin'),
    ...entriesOf(config.take('themes'), site, origin, 'theme'),
  ];
  const roleOf = ({ module = '' }: Entry) => ROLES[shortName(module)];
  found.others = entries.filter((entry) => !roleOf(entry) && isLeft(entry));
  // The default instance of a plugin comes first. Of any but docs and blogs, only the first is kept.
  for (const entry of [...entries.filter((each) => !idOf(each)), ...entries.filter(idOf)]) {
    const [role, id] = [roleOf(entry), idOf(entry)];
    if (isCollection(role)) found[role].push(config.adopt(entry.options, id ? `${role} "${id}"` : role));
    else if (role && !found[role]) found[role] = config.adopt(entry.options, role);
    else if (role) report.add('plugin', `${entry.name} with the id "${id}"`, 'a site has only one', entry.place);
  }
  return found;
}
