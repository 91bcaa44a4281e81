import { openSiteFolder } from '../bundle/site-folder.ts';
import { convertAnalytics } from './analytics.ts';
import { convertBlog, convertDocs, convertPages, takeInlineTagsLevel } from './collections.ts';
import { convertFrame, convertHeadTags, convertResources } from './frame.ts';
import { auditInfima, STYLE_SHEET } from './infima.ts';
import { convertLocales } from './locales.ts';
import { convertLooks } from './looks.ts';
import { convertMarkdown } from './markdown.ts';
import { convertOpenSearch } from './opensearch.ts';
import { findPlugins, type Plugins } from './plugins.ts';
import { convertMagicComments } from './prism.ts';
import { type RedirectRules, takeRedirectRules } from './redirects.ts';
import { convertRegistry } from './registry.ts';
import { compact, type Data, isData, listOf, type Origin, Settings } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';
import { convertModules, convertSitePlugins, type SitePlugin } from './site-plugins.ts';
import { auditCode, customTypesOf, namesRepository } from './sources.ts';

export interface Conversion {
  /** The contents of octavo.yaml. */
  config: Data;
  redirectRules: RedirectRules | undefined;
  /** They join the configuration as far as the trial build allows. */
  sitePlugins: SitePlugin[];
}

/** Converts an evaluated docusaurus.config. It writes nothing: new files are planned in `site`. */
export async function convert(evaluated: Data, site: SiteFolder, origin: Origin): Promise<Conversion> {
  const { report } = origin;
  const old = new Settings(evaluated, '', origin);
  const theme = old.part('themeConfig');
  const markdown = old.part('markdown');
  const plugins = findPlugins(old, site);
  const { locales, ...languages } = convertLocales(old.part('i18n'), site);
  const collections = [...plugins.docs, ...plugins.blog, ...(plugins.pages ? [plugins.pages] : [])];
  const { shared, own } = convertMarkdown(markdown, theme, collections, site);
  const docs: Data[] = [];
  for (const options of plugins.docs)
    docs.push({ ...(await convertDocs(options, site, locales)), ...own.get(options) });
  // Docusaurus ignores a blog whose folder is missing. Octavo does so only for the usual one.
  const blogs = plugins.blog
    .map((options): Data => ({ ...convertBlog(options, site, locales), ...own.get(options) }))
    .filter(
      ({ id, path = 'blog' }) => (!id && path === 'blog') || site.has(String(path)) || String(path) in site.mounts,
    );
  const pages = compact({ ...convertPages(plugins.pages, site), ...(plugins.pages && own.get(plugins.pages)) });
  const { customCss, clientModules } = convertModules(old, plugins, site);
  const sitePlugins = convertSitePlugins(plugins, old, site);
  const staticDirectories = listOf(old.take('staticDirectories'))
    .map(String)
    // Docusaurus ignores a missing static folder, which is an error here.
    .filter((folder) => site.has(folder))
    .map((folder) => site.folderName(folder));
  const folder = openSiteFolder(site.dir, { mounts: site.mounts, static: ['static', ...staticDirectories] });
  const { files: used, sheets: ofCode } = auditCode(
    folder,
    [...contentFolders(docs, blogs, languages.i18n), ...clientModules],
    report,
  );
  const sheets = site.filesIn('src').filter((name) => STYLE_SHEET.test(name) && !name.startsWith('theme/'));
  const usesInfima = auditInfima(folder, [...customCss, ...sheets.map((name) => `src/${name}`), ...used], report);
  const prism = theme.part('prism');

  const config = {
    ...old.pick('title', 'tagline', 'titleDelimiter', 'url', 'baseUrl', 'trailingSlash', 'favicon', 'noIndex'),
    ...theme.pick('image'),
    ...languages,
    staticDirectories,
    mounts: compact(site.mounts),
    docs: asSetting(docs),
    blog: asSetting(blogs),
    // A preset that is not known may bring pages, as it would bring the docs.
    pages: collections.length > 0 ? pages : undefined,
    markdown: compact({ ...shared, magicComments: convertMagicComments(prism), ...convertRegistry(site, report) }),
    ...convertFrame(theme, {
      docsIds: docs.map(({ id }) => id ?? 'default'),
      customTypes: customTypesOf(folder, used),
    }),
    // Docusaurus joins all CSS into one file, so a page may lean on what another imports.
    customCss: [...new Set([...convertLooks(prism, customCss, usesInfima, site), ...customCss, ...ofCode])],
    clientModules,
    scripts: convertResources(old, 'scripts', 'src'),
    stylesheets: convertResources(old, 'stylesheets', 'href'),
    headTags: convertHeadTags(old, theme),
    ...convertAnalytics(plugins),
    storage: convertStorage(old),
    diagnostics: convertDiagnostics(old, markdown, plugins),
    customFields: convertCustomFields(
      old,
      theme,
      namesRepository(
        folder,
        site.filesIn('src').map((name) => `src/${name}`),
      ),
    ),
  };
  config.headTags.push(...convertOpenSearch(config, site));
  const redirectRules = plugins.redirects && takeRedirectRules(plugins.redirects);

  old.needless('organizationName', 'projectName', 'deploymentBranch', 'githubHost', 'githubPort', 'baseUrlIssueBanner');
  prism.needless('additionalLanguages');
  // Search engines ignore the first two.
  plugins.sitemap?.needless('changefreq', 'priority');
  plugins.sitemap?.usual({ filename: 'sitemap.xml', lastmod: null });
  plugins.pages?.usual({ path: 'src/pages', routeBasePath: '/' });
  old.reportLeftovers();
  reportFrozen(origin);
  return { config: compact(config) ?? {}, redirectRules, sitePlugins };
}

/** Docusaurus's own keys of `themeConfig` that no converter may take. */
const OF_THEME = ['blog', 'liveCodeBlock'];

/** The rest of `themeConfig` is read by plugins, or by the site's own code. */
function convertCustomFields(old: Settings, theme: Settings, withRepository: boolean) {
  const siteConfig = withRepository ? compact(old.pick('organizationName', 'projectName')) : undefined;
  const themeConfig = compact(theme.rest(...OF_THEME));
  return compact({ ...Object(old.data('customFields')), ...compact({ siteConfig, themeConfig }) });
}

function contentFolders(docs: Data[], blogs: Data[], i18n: Data | undefined) {
  return [
    ...docs.flatMap(({ id, path }) => [path ?? 'docs', id ? `${id}_versioned_docs` : 'versioned_docs']),
    ...blogs.map(({ path }) => path ?? 'blog'),
    ...listOf(i18n?.locales).map((locale) => `${i18n?.path ?? 'i18n'}/${locale}`),
  ].map(String);
}

/** One collection is written as a mapping, and several as a list. */
function asSetting(collections: Data[]) {
  const [only, ...others] = collections.map(compact);
  return collections.length === 0 ? false : others.length === 0 ? only : [only, ...others].map((each) => each ?? {});
}

function reportFrozen({ reads, frozen, report }: Origin) {
  for (const read of reads) {
    const { name, file, line, isSet } = read;
    const settings = frozen.get(read);
    // Code that was moved to a file of its own goes on asking.
    if (settings?.length === 0) continue;
    const what = settings ? [...new Set(settings)].join(', ') : 'what depends on it';
    report.add(
      'frozen',
      name,
      `${what}: written as with the variable ${isSet ? 'as it is set now' : 'unset'}`,
      `${file}:${line}`,
    );
  }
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
