import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'yaml';
import { CliError } from '../errors.ts';
import { CONFIG_FILE, ConfigFile } from './config-file.ts';
import { ConfigSource } from './config-source.ts';
import { convert } from './convert.ts';
import { watchingVariables } from './environment.ts';
import { evaluate } from './evaluate.ts';
import { asMarkdown, asText, MARKDOWN_TITLE } from './format.ts';
import { installCommand } from './install.ts';
import { listRedirects, type RedirectRules } from './redirects.ts';
import { Report } from './report.ts';
import { build, check, listRoutes, type Outcome } from './runs.ts';
import { type Data, isData, listOf, type Origin } from './settings.ts';
import { SiteFolder } from './site-folder.ts';
import { reportProblems, tryUntilSettled } from './trial.ts';
import { filesOfBuild, isOldBuild, missingUrls, type OldUrls, readOldUrls } from './urls.ts';

const OLD_CONFIGS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((extension) => `docusaurus.config.${extension}`);
const OLD_SIDEBARS = ['ts', 'js', 'mjs', 'cjs'].map((extension) => `sidebars.${extension}`);

export interface ImportOptions {
  siteDir: string;
  /** The old site's sitemap.xml, or the folder that it was built into. */
  sitemap: string | undefined;
  /** Where to write the report as Markdown. */
  reportFile: string | undefined;
  /** Whether to try a build. */
  build: boolean;
}

/** Converts a Docusaurus site's configuration, and tries the result. It only ever adds files. */
export async function importSite(options: ImportOptions): Promise<void> {
  const site = new SiteFolder(realpathSync(options.siteDir));
  const oldUrls = readOldUrls(options.sitemap, site.dir);
  const reportFile = options.reportFile && resolve(options.reportFile);
  if (reportFile && existsSync(reportFile) && !readFileSync(reportFile, 'utf8').startsWith(MARKDOWN_TITLE)) {
    throw new CliError(`${options.reportFile} exists and is no report of an import, so nothing was written`, 2);
  }
  const existing = [CONFIG_FILE, 'octavo.yml'].find((name) => site.has(name));
  if (existing && !options.sitemap && !reportFile) {
    throw new CliError(`${existing} exists already, so nothing was written. Move it away to import again.`, 2);
  }
  const workDir = mkdtempSync(join(tmpdir(), 'octavo-import-'));
  process.on('exit', () => rmSync(workDir, { recursive: true, force: true, maxRetries: 3 }));
  const attempt = () => (options.build ? build(site.dir, workDir) : check(site.dir));

  const report = new Report();
  const file = existing ? undefined : await writeFiles(site, report);
  if (file && oldUrls) redirectEmptyBlog(file, oldUrls, site);
  if (options.build && process.stderr.isTTY) console.error('Trying a build…');
  const outcome = file ? tryUntilSettled(file, attempt, report) : attempt();
  reportProblems(outcome, report, file);
  const untried = [...(file?.untried ?? [])];
  file?.untried.clear();
  file?.save();

  const outDir = options.build && outcome.passed ? join(workDir, 'build') : undefined;
  // Only a build knows the components and the aliases that plugins bring.
  const isMissed = (name: string) => outcome.problems.some(({ message }) => message.includes(name));
  if (outDir) {
    report.withdraw('module', ({ name }) => name.startsWith('@theme/') && !isMissed(name));
    const isOfCode = (place?: string) => !!place && !OLD_CONFIGS.some((config) => place.startsWith(config));
    report.withdraw('package', ({ name, place }) => isOfCode(place) && !isMissed(name));
  }
  const summary = {
    written: [...site.additions.keys(), ...(file ? [CONFIG_FILE] : [])].sort(),
    outcome: [
      ...(existing ? [`${existing} exists already, so the site was only checked.`] : []),
      options.build ? describeTrial(outcome, untried) : 'No build was tried.',
      compareUrls(oldUrls, site, existing ?? CONFIG_FILE, outDir, report),
    ],
    isProven: !existing && outDir !== undefined,
    install: installCommand(
      site,
      report.findings('package').map(({ name }) => name),
    ),
    report,
  };
  const inTheWay = isOldBuild(join(site.dir, 'build')) ? ", once Docusaurus's build/ is out of the way" : '';
  console.log(`${asText(summary)}\n\nPreview the site with "octavo dev". Build it with "octavo build"${inTheWay}.`);
  if (!reportFile) return;
  mkdirSync(dirname(reportFile), { recursive: true });
  writeFileSync(reportFile, asMarkdown(summary));
}

function describeTrial({ passed, pages }: Outcome, untried: string[]) {
  const without = untried.length > 0 ? ` It ran without ${untried.join(', ')}, for want of packages.` : '';
  return `The trial build ${passed ? `passed, with ${pages}` : 'failed'}.${without}`;
}

async function readOldConfig(site: SiteFolder, origin: Origin): Promise<Data> {
  const name = OLD_CONFIGS.find((each) => site.has(each));
  if (name) {
    const source = new ConfigSource(join(site.dir, name));
    origin.source = source;
    source.exported = await evaluate(join(site.dir, name), site.dir, source.traced());
    if (!isData(source.exported)) throw new CliError(`${name} exports no configuration object, so nothing was written`);
    return source.exported;
  }
  const sidebarPath = OLD_SIDEBARS.find((each) => site.has(each));
  if (!sidebarPath) throw new CliError(`${site.dir} has no docusaurus.config.js or .ts, and no sidebars.js or .ts`, 2);
  return { presets: [['classic', { docs: { sidebarPath } }]] };
}

async function writeFiles(site: SiteFolder, report: Report) {
  // A configuration may read files by relative names, and ask whether this is a production build.
  process.chdir(site.dir);
  process.env.NODE_ENV = 'production';
  const origin: Origin = { report, reads: [], frozen: new Map(), untried: new Set() };
  const { config, redirectRules, sitePlugins } = await watchingVariables(site.dir, origin.reads, async () =>
    convert(await readOldConfig(site, origin), site, origin),
  );
  for (const [name, text] of site.additions) {
    mkdirSync(dirname(join(site.dir, name)), { recursive: true });
    writeFileSync(join(site.dir, name), text, { flag: 'wx' });
  }
  const file = new ConfigFile(site.dir, config, sitePlugins);
  for (const module of origin.untried) file.untried.add(module);
  if (redirectRules) {
    file.save();
    const redirects = convertRedirects(redirectRules, config, site, report);
    if (redirects.length > 0) config.redirects = redirects;
  }
  return file;
}

function convertRedirects(rules: RedirectRules, config: Data, site: SiteFolder, report: Report) {
  // Each locale gets the redirects again below its own base URL, so they are worked out for one.
  const routes = listRoutes(site.dir, isData(config.i18n) ? String(config.i18n.defaultLocale) : undefined);
  if (!routes) report.add('setting', 'redirects', 'only the written ones are kept, since the new site has errors');
  const paths = (routes ?? []).map((route) => `/${route.slice(baseUrlOf(config).length)}`);
  try {
    return listRedirects(rules, paths, config.trailingSlash);
  } catch {
    report.add('setting', 'redirects.createRedirects', 'it failed');
    return listRedirects({ ...rules, create: undefined }, paths, config.trailingSlash);
  }
}

/** Docusaurus publishes an empty /blog for a site that has no posts. */
function redirectEmptyBlog(file: ConfigFile, old: OldUrls, site: SiteFolder) {
  const { config } = file;
  if (config.blog === false || site.has('blog')) return;
  file.save();
  const baseUrl = baseUrlOf(config);
  const routes = listRoutes(site.dir);
  const lostWith = (...added: string[]) => missingUrls(old, baseUrl, [...(routes ?? []), ...added]).length;
  if (routes && lostWith(`${baseUrl}blog`) < lostWith()) {
    config.redirects = [...listOf(config.redirects), { from: '/blog', to: '/' }];
  }
}

const baseUrlOf = (config: Data) => `/${config.baseUrl ?? ''}/`.replace(/\/+/g, '/');

/** Reports each URL that is lost, and returns a sentence on them. Without a build, the compiler's routes stand in. */
function compareUrls(
  old: OldUrls | undefined,
  site: SiteFolder,
  configFile: string,
  outDir: string | undefined,
  report: Report,
) {
  if (!old) return "URLs were not compared: give --sitemap the old site's sitemap.xml or built folder.";
  const routes = outDir ? [] : listRoutes(site.dir);
  if (!routes) return 'URLs were not compared, since the new site has errors.';
  const config: Data = parse(readFileSync(join(site.dir, configFile), 'utf8')) ?? {};
  const mounts = isData(config.mounts) ? config.mounts : {};
  const staticFolders = listOf(config.staticDirectories ?? 'static').map((folder) =>
    String(mounts[String(folder)] ?? folder),
  );
  const files = outDir ? filesOfBuild(outDir) : staticFolders.flatMap((folder) => site.filesIn(folder));
  // Feeds and the like are known only from a build.
  const urls = outDir ? old.urls : old.urls.filter((url) => !/\.(xml|json|txt|md)$/.test(url));
  const baseUrl = baseUrlOf(config);
  const missing = missingUrls({ ...old, urls }, baseUrl, [...routes, ...files.map((name) => baseUrl + name)]);
  for (const url of missing) report.add('url', url);
  const share =
    missing.length === 0
      ? `has all ${urls.length} URLs of ${old.origin}`
      : `lacks ${missing.length} of ${old.origin}'s ${urls.length} URLs`;
  return `The new site ${share}.`;
}
