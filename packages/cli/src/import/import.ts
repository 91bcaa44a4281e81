import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { CliError } from '../errors.ts';
import { convert } from './convert.ts';
import { evaluate } from './evaluate.ts';
import { listRedirects, type RedirectRules } from './redirects.ts';
import { Report } from './report.ts';
import { listErrors, listRoutes, missingUrls, readSitemap, type SiteError } from './routes.ts';
import { type Data, isData, listOf } from './settings.ts';
import { SiteFolder } from './site-folder.ts';

const CONFIG_FILE = 'octavo.yaml';
const OLD_CONFIGS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((extension) => `docusaurus.config.${extension}`);
const OLD_SIDEBARS = ['ts', 'js', 'mjs', 'cjs'].map((extension) => `sidebars.${extension}`);

export interface ImportOptions {
  siteDir: string;
  /** The old site's sitemap.xml. */
  sitemap: string | undefined;
}

/** Converts a Docusaurus site's configuration. It only ever adds files. */
export async function importSite({ siteDir, sitemap }: ImportOptions): Promise<void> {
  const oldUrls = sitemap === undefined ? undefined : readSitemap(sitemap);
  const site = new SiteFolder(realpathSync(siteDir));
  const existing = [CONFIG_FILE, 'octavo.yml'].find((name) => site.has(name));
  if (existing && !oldUrls) {
    throw new CliError(`${existing} exists already, so nothing was written. Move it away to import again.`, 2);
  }
  if (existing) console.log(`${existing} exists already, so nothing was written.`);
  else await writeConfiguration(site);
  if (oldUrls) compareUrls(site, existing ?? CONFIG_FILE, oldUrls);
}

async function readOldConfig(site: SiteFolder): Promise<Data> {
  const file = OLD_CONFIGS.find((name) => site.has(name));
  if (file) {
    const config = await evaluate(join(site.dir, file), site.dir);
    if (!isData(config)) throw new CliError(`${file} exports no configuration object, so nothing was written`);
    return config;
  }
  const sidebarPath = OLD_SIDEBARS.find((name) => site.has(name));
  if (!sidebarPath) throw new CliError(`${site.dir} has no docusaurus.config.js or .ts, and no sidebars.js or .ts`, 2);
  return { presets: [['classic', { docs: { sidebarPath } }]] };
}

async function writeConfiguration(site: SiteFolder) {
  // A configuration may read files by relative names, and ask whether this is a production build.
  process.chdir(site.dir);
  process.env.NODE_ENV ??= 'production';
  const report = new Report();
  const { config, redirectRules } = await convert(await readOldConfig(site), site, report);

  const asYaml = () => stringify(config, { lineWidth: 0, aliasDuplicateObjects: false });
  site.add(CONFIG_FILE, asYaml());
  for (const [name, text] of site.additions) {
    mkdirSync(dirname(join(site.dir, name)), { recursive: true });
    writeFileSync(join(site.dir, name), text, { flag: 'wx' });
  }
  const save = () => writeFileSync(join(site.dir, CONFIG_FILE), asYaml());
  if (redirectRules) {
    config.redirects = convertRedirects(redirectRules, config, site, report);
    save();
  }
  const errors = listErrors(site.dir);
  for (const { message, hint } of errors.filter((error) => error.message.includes('the pattern "'))) {
    report.add('setting', message, `the build stops until you mend it in ${CONFIG_FILE}. ${hint}`);
  }
  if (isData(config.diagnostics) && Object.values(config.diagnostics).includes('error')) {
    lowerFailingLevels(config.diagnostics, errors, report);
    save();
  }
  console.log(`Wrote ${[...site.additions.keys()].sort().join(', ')}.\n\n${report}\n`);
  console.log('Next, preview the site with "octavo dev", or build it with "octavo build".');
}

function convertRedirects(rules: RedirectRules, config: Data, site: SiteFolder, report: Report) {
  try {
    const paths = listRoutes(site.dir, defaultLocaleOf(config)).map(
      (route) => `/${route.slice(baseUrlOf(config).length)}`,
    );
    return listRedirects(rules, paths, config.trailingSlash);
  } catch {
    if (rules.create) report.add('setting', 'redirects.createRedirects', 'it failed, or the new site has errors');
    else report.add('setting', 'redirects', 'only the written ones are kept, since the new site has errors');
    return listRedirects(rules, [], config.trailingSlash);
  }
}

/** Octavo checks more links than Docusaurus does, and lacks the pages of plugins. That must not stop the first build. */
function lowerFailingLevels(levels: Data, errors: SiteError[], report: Report) {
  for (const { code } of errors) {
    if (levels[code] !== 'error') continue;
    levels[code] = 'warning';
    report.add(
      'setting',
      `${code} as an error`,
      'the build would fail; mend its warnings, then raise it in octavo.yaml',
    );
  }
}

/** Each locale gets the redirects again below its own base URL, so they are worked out for one. */
const defaultLocaleOf = ({ i18n }: Data) => (isData(i18n) ? String(i18n.defaultLocale) : undefined);

const baseUrlOf = (config: Data) => `/${config.baseUrl ?? ''}/`.replace(/\/+/g, '/');

function compareUrls(site: SiteFolder, configFile: string, oldUrls: string[]) {
  const routes = listRoutes(site.dir);
  const config: Data = parse(readFileSync(join(site.dir, configFile), 'utf8')) ?? {};
  const mounts = isData(config.mounts) ? config.mounts : {};
  const staticFiles = listOf(config.staticDirectories ?? 'static').flatMap((folder) =>
    site.filesIn(String(mounts[String(folder)] ?? folder)),
  );
  const missing = missingUrls(oldUrls, [...routes, ...staticFiles.map((name) => baseUrlOf(config) + name)]);
  if (missing.length === 0) console.log(`\nThe new site has all ${oldUrls.length} URLs of the sitemap.`);
  else {
    const advice = 'Add a page, or an entry under redirects, for each';
    console.log(`\nThe new site lacks ${missing.length} of the sitemap's ${oldUrls.length} URLs. ${advice}:`);
    for (const url of missing) console.log(`  ${url}`);
  }
}
