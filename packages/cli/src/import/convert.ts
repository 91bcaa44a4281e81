import { convertBlog, convertDocs, convertPages, takeInlineTagsLevel } from './collections.ts';
import { convertFrame, convertHeadTags, convertResources } from './frame.ts';
import { convertLocales } from './locales.ts';
import { convertAdmonitions, convertMarkdownPlugins, findPlugins, type Plugins, pluginList } from './plugins.ts';
import { type RedirectRules, takeRedirectRules } from './redirects.ts';
import type { Report } from './report.ts';
import { compact, type Data, isData, listOf, Settings } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';
import { auditSources } from './sources.ts';
import { convertSwizzled } from './swizzled.ts';

export interface Conversion {
  /** The contents of octavo.yaml. */
  config: Data;
  redirectRules: RedirectRules | undefined;
}

/** Converts an evaluated docusaurus.config. It writes nothing: new files are planned in `site`. */
export async function convert(evaluated: Data, site: SiteFolder, report: Report): Promise<Conversion> {
  const old = new Settings(evaluated, '', report);
  const theme = old.part('themeConfig');
  const markdown = old.part('markdown');
  const plugins = findPlugins(old, site.dir);
  const { locales, ...languages } = convertLocales(old.part('i18n'), site);
  const docs: Data[] = [];
  for (const options of plugins.docs) docs.push(await convertDocs(options, site, locales));
  // Docusaurus ignores a blog whose folder is missing. Octavo does so only for the usual one.
  const blogs = plugins.blog
    .map((options) => convertBlog(options, site, locales))
    .filter(
      ({ id, path = 'blog' }) => (!id && path === 'blog') || site.has(String(path)) || String(path) in site.mounts,
    );
  const stylesheets = findStylesheets(old, plugins, site);
  const contentFolders = [...docs.map(({ path }) => path ?? 'docs'), ...blogs.map(({ path }) => path ?? 'blog')];
  const infima = auditSources(site, contentFolders.map(String), stylesheets, report);
  const staticDirectories = old.take('staticDirectories');

  const config = {
    ...old.pick('title', 'tagline', 'titleDelimiter', 'url', 'baseUrl', 'trailingSlash', 'favicon', 'noIndex'),
    ...theme.pick('image'),
    ...languages,
    staticDirectories: listOf(staticDirectories)
      .map(String)
      // Docusaurus ignores a missing static folder, which is an error here.
      .filter((folder) => site.has(folder))
      .map((folder) => site.folderName(folder)),
    mounts: compact(site.mounts),
    docs: asSetting(docs),
    blog: asSetting(blogs),
    // A preset that is not known may bring pages, as it would bring the docs.
    pages: docs.length + plugins.blog.length > 0 || plugins.pages ? convertPages(plugins.pages, site) : undefined,
    markdown: compact({
      ...markdown.pick('format', 'emoji'),
      admonitions: convertAdmonitions(plugins),
      npm2yarn: convertMarkdownPlugins(plugins, site.dir),
      ...convertSwizzled(site, report),
    }),
    ...convertFrame(
      theme,
      docs.map(({ id }) => id ?? 'default'),
    ),
    customCss: listOf([infima, ...stylesheets]),
    scripts: convertResources(old, 'scripts', 'src'),
    stylesheets: convertResources(old, 'stylesheets', 'href'),
    headTags: convertHeadTags(old, theme),
    storage: convertStorage(old),
    diagnostics: convertDiagnostics(old, markdown, plugins),
    ...old.pick('customFields'),
  };
  const redirectRules = plugins.redirects && takeRedirectRules(plugins.redirects);

  old.needless('organizationName', 'projectName', 'deploymentBranch', 'githubHost', 'githubPort');
  theme.part('prism').needless('additionalLanguages');
  old.reportLeftovers();
  return { config: compact(config) ?? {}, redirectRules };
}

/** One collection is written as a mapping, and several as a list. */
function asSetting(collections: Data[]) {
  const [only, ...others] = collections.map(compact);
  return collections.length === 0 ? false : others.length === 0 ? only : [only, ...others].map((each) => each ?? {});
}

function findStylesheets(old: Settings, plugins: Plugins, site: SiteFolder): string[] {
  const files = listOf(plugins.theme?.take('customCss')).map(String);
  for (const { name } of pluginList(old.take('clientModules'), site.dir)) {
    if (/\.s?css$/.test(name)) files.push(name);
    else old.report.add('setting', `clientModules: ${name}`, 'import it from src/theme/Root');
  }
  return files.flatMap((file) => {
    const name = site.fileName(file);
    if (site.has(name) || site.has(file)) return [name];
    old.report.add('setting', `customCss: ${file}`, 'there is no such file in the site; @import it from a style sheet');
    return [];
  });
}

/** Keeps the suffix of the browser's storage keys, so that readers keep their colour mode and tabs. */
function convertStorage(old: Settings) {
  const future = old.part('future');
  const v4 = future.take('v4');
  future.needless('faster', 'experimental_faster');
  const byDefault = v4 === true || (isData(v4) && v4.siteStorageNamespacing) || undefined;
  const chosen = old.part('storage').data('namespace') ?? future.part('experimental_storage').data('namespace');
  return compact({ namespace: chosen ?? byDefault });
}

const LEVELS: Record<string, string | undefined> = { throw: 'error', ignore: 'ignore' };

function convertDiagnostics(old: Settings, markdown: Settings, { docs, blog }: Plugins) {
  const hooks = markdown.part('hooks');
  // One level covers both kinds of link.
  old.needless('onBrokenMarkdownLinks');
  hooks.needless('onBrokenMarkdownLinks');
  const [inlineTags] = listOf([...docs, ...blog].map(takeInlineTagsLevel));
  return compact({
    'broken-link': LEVELS[String(old.take('onBrokenLinks'))],
    'broken-anchor': LEVELS[String(old.take('onBrokenAnchors'))],
    'missing-asset': LEVELS[String(hooks.take('onBrokenMarkdownImages'))],
    'duplicate-route': LEVELS[String(old.take('onDuplicateRoutes'))] ?? 'warning',
    'undeclared-tag': LEVELS[String(inlineTags)],
  });
}
