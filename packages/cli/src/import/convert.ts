import { convertBlog, convertDocs, convertPages, takeInlineTagsLevel } from './collections.ts';
import { convertFrame, convertHeadTags, convertResources } from './frame.ts';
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
  const locale = convertLocale(old.part('i18n'));
  const docsId = plugins.docs && (plugins.docs.take('id') ?? 'default');
  if (docsId && site.has(`${docsId}_versions.json`)) {
    report.add('setting', `${docsId}_versions.json`, `remove "${docsId}_" from its name and from those of its folders`);
  }
  const docs = plugins.docs && (await convertDocs(plugins.docs, site, locale.code));
  const blog = plugins.blog && convertBlog(plugins.blog, site, locale.code);
  const stylesheets = findStylesheets(old, plugins, site);
  const contentFolders = [docs && String(docs.path ?? 'docs'), blog && String(blog.path ?? 'blog')];
  const infima = auditSources(site, listOf(contentFolders).map(String), stylesheets, report);
  const staticDirectories = old.take('staticDirectories');

  const config = {
    ...old.pick('title', 'tagline', 'titleDelimiter', 'url', 'baseUrl', 'trailingSlash', 'favicon', 'noIndex'),
    ...theme.pick('image'),
    locale: Object.keys(locale).length > 1 ? locale : locale.code === 'en' ? undefined : locale.code,
    staticDirectories: listOf(staticDirectories)
      .map(String)
      // Docusaurus ignores a missing static folder, which is an error here.
      .filter((folder) => site.has(folder))
      .map((folder) => site.folderName(folder)),
    mounts: compact(site.mounts),
    docs: docs ? compact(docs) : false,
    blog:
      blog && (!blog.path || site.has(String(blog.path)) || String(blog.path) in site.mounts) ? compact(blog) : false,
    // A preset that is not known may bring pages, as it would bring the docs.
    pages: docs || blog || plugins.pages ? convertPages(plugins.pages, site) : undefined,
    markdown: compact({
      ...markdown.pick('format', 'emoji'),
      admonitions: convertAdmonitions(plugins),
      npm2yarn: convertMarkdownPlugins(plugins, site.dir),
      ...convertSwizzled(site, report),
    }),
    ...convertFrame(theme, docsId),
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

function convertLocale(i18n: Settings): Data & { code: string } {
  const code = String(i18n.take('defaultLocale') ?? 'en');
  const others = listOf(i18n.take('locales')).filter((each) => each !== code);
  if (others.length > 0) i18n.refuse('locales', `a site has one locale, so these are left out: ${others.join(', ')}`);
  const configs = i18n.take('localeConfigs');
  const own = i18n.adopt(isData(configs) ? configs[code] : undefined, i18n.pathOf(`localeConfigs.${code}`));
  return { code, ...compact(own.pick('label', 'direction', 'htmlLang', 'calendar')) };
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
  const [inlineTags] = listOf([docs && takeInlineTagsLevel(docs), blog && takeInlineTagsLevel(blog)]);
  return compact({
    'broken-link': LEVELS[String(old.take('onBrokenLinks'))],
    'broken-anchor': LEVELS[String(old.take('onBrokenAnchors'))],
    'missing-asset': LEVELS[String(hooks.take('onBrokenMarkdownImages'))],
    'duplicate-route': LEVELS[String(old.take('onDuplicateRoutes'))] ?? 'warning',
    'undeclared-tag': LEVELS[String(inlineTags)],
  });
}
