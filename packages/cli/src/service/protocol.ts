// Generated from go/internal/service/protocol by `turbo run generate`. Do not edit.
import type * as manifest from '@octavo/manifest';

export interface Protocol {
  methods: Methods;
  events: Events;
}
/**
 * Methods are the calls that the service answers.
 */
export interface Methods {
  /**
   * Plugins reads which site plugins the caller has to run before it builds or previews a site.
   */
  plugins: {
    params: PluginsParams;
    result: SitePlugins;
  };
  /**
   * Build compiles a site. The calls up to commit then put its output together.
   */
  build: {
    params: BuildParams;
    result: Outcome;
  };
  /**
   * Diagnose treats what the bundler has found as diagnostics of the site.
   */
  diagnose: {
    params: DiagnoseParams;
    result: Diagnosis;
  };
  /**
   * Scratch makes an empty folder that lasts as long as the build.
   */
  scratch: {
    params: Record<string, never>;
    result: string;
  };
  /**
   * Plan tells which files the caller has to create.
   */
  plan: {
    params: PlanParams;
    result: Plan;
  };
  /**
   * Draft copies the finished build to a folder, whose files commit then publishes in its place.
   */
  draft: {
    params: DraftParams;
    result: Draft;
  };
  /**
   * Commit publishes the build.
   */
  commit: {
    params: CommitParams;
    result: Record<string, never>;
  };
  /**
   * Preview compiles a site with its drafts, and keeps it for refresh and read.
   */
  preview: {
    params: PreviewParams;
    result: Update;
  };
  /**
   * Refresh compiles the site again if a file that it depends on has changed.
   */
  refresh: {
    params: RefreshParams;
    result: Update;
  };
  /**
   * Read returns part of a file that the built site would hold.
   */
  read: {
    params: ReadParams;
    result: Chunk;
  };
  /**
   * Rewritten answers the event rewrite, while another call is in hand.
   */
  rewritten: {
    params: RewrittenParams;
    result: Record<string, never>;
  };
  /**
   * Made answers the event media, in the same way.
   */
  made: {
    params: MadeParams;
    result: Record<string, never>;
  };
}
/**
 * PluginsParams tell how the site will be built or previewed.
 */
export interface PluginsParams {
  siteDir: string;
  baseUrl?: string;
  locales?: string[];
  preview?: boolean;
}
/**
 * SitePlugins is what site plugins are run with.
 */
export interface SitePlugins {
  entries: PluginEntry[];
  /**
   * Locales starts with the default one.
   */
  locales: PluginLocale[];
}
/**
 * PluginEntry is a plugin as octavo.yaml names it.
 */
export interface PluginEntry {
  /**
   * Module is a package, or a file as seen from the site folder.
   */
  module: string;
  options?: unknown;
  /**
   * File, Line and Column tell where the entry is written.
   */
  file: string;
  line: number;
  column: number;
}
/**
 * PluginLocale is a locale as plugins see it.
 */
export interface PluginLocale {
  code: string;
  /**
   * Site lacks its collections and navigation.
   */
  site: manifest.Site;
  /**
   * IsBuilt is false for a locale that is only needed for its addresses.
   */
  isBuilt: boolean;
  /**
   * Dir holds its translations.
   */
  dir: string;
  /**
   * Folders gives, for each folder of pages, the folder of its translations.
   */
  folders: {
    [k: string]: string;
  };
}
/**
 * BuildParams are the options of `octavo build`.
 */
export interface BuildParams {
  siteDir: string;
  outDir: string;
  manifestDir?: string;
  /**
   * CacheDir is absent for a build that reuses and keeps nothing.
   */
  cacheDir?: string;
  baseUrl?: string;
  /**
   * Locales lists the codes of those to build. With none, all are.
   */
  locales?: string[];
  strict: boolean;
  allDiagnostics?: boolean;
  additions?: Additions;
}
/**
 * Additions is what site plugins add to a site before it is compiled.
 */
export interface Additions {
  /**
   * Files holds the text of generated files, by name in the site.
   */
  files: {
    [k: string]: string;
  };
  /**
   * Locales is keyed by code.
   */
  locales: {
    [k: string]: LocaleAdditions;
  };
  findings: Finding[];
}
/**
 * LocaleAdditions is what site plugins add to one locale.
 */
export interface LocaleAdditions {
  /**
   * Routes have paths below the base URL, and specifiers in place of files.
   */
  routes: manifest.ReactPage[];
  headTags: manifest.HeadTag[];
  preBodyTags: manifest.HeadTag[];
  postBodyTags: manifest.HeadTag[];
}
/**
 * Finding is what the bundler has to say about a line of the site.
 */
export interface Finding {
  file: string;
  line: number;
  column?: number;
  code: string;
  message: string;
  hint: string;
}
/**
 * Outcome is the result of compiling.
 */
export interface Outcome {
  compiled?: Compiled;
  /**
   * Report is the diagnostics, as text.
   */
  report: string;
  /**
   * Errors is the same without the warnings.
   */
  errors: string;
}
/**
 * Compiled is all that a bundler needs.
 */
export interface Compiled {
  site: manifest.Site;
  app: manifest.App;
  /**
   * Sites has the site file of each locale that is built. Site is the first.
   */
  sites: manifest.Site[];
  /**
   * Sources holds the text of each generated module, by specifier.
   */
  sources: {
    [k: string]: string;
  };
}
/**
 * DiagnoseParams lists findings.
 */
export interface DiagnoseParams {
  findings: Finding[];
}
/**
 * Diagnosis is findings at the levels that the site gives them.
 */
export interface Diagnosis {
  report: string;
  failed: boolean;
}
/**
 * PlanParams tells what the caller will add to the build.
 */
export interface PlanParams {
  bundleKey: string;
  /**
   * Files lists what it adds besides pages. A file of the site with the same path wins.
   */
  files: PlannedFile[];
}
/**
 * PlannedFile is a file whose key changes with its content.
 */
export interface PlannedFile {
  path: string;
  key: string;
}
/**
 * Plan tells the caller what to create in StageDir. The data that pages share is there by then.
 */
export interface Plan {
  stageDir: string;
  routeCount: number;
  pages: PlannedPage[];
  files: string[];
}
/**
 * PlannedPage is a route and the file that holds its HTML.
 */
export interface PlannedPage {
  route: string;
  /**
   * Locale is the code of the page's. A site with one locale leaves it out.
   */
  locale?: string;
  file: string;
  /**
   * Key stands for all that the page is rendered from, but for the bundle.
   */
  key: string;
  /**
   * After is the count of written files at which the page's data and its folder are there.
   */
  after?: number;
}
/**
 * DraftParams name the folder for a copy of the build.
 */
export interface DraftParams {
  dir: string;
  /**
   * NoIndex is as for commit.
   */
  noIndex: string[];
}
/**
 * Draft is a build that may be changed before it is published.
 */
export interface Draft {
  pages: PlannedPage[];
}
/**
 * CommitParams tells what rendering has found.
 */
export interface CommitParams {
  /**
   * NoIndex holds the keys of pages whose rendered head says noindex, and may hold keys that no page has any more.
   */
  noIndex: string[];
}
/**
 * PreviewParams are the options of `octavo dev`.
 */
export interface PreviewParams {
  siteDir: string;
  cacheDir: string;
  locales?: string[];
  baseUrl?: string;
  allDiagnostics?: boolean;
  additions?: Additions;
}
/**
 * Update is the news of a previewed site.
 */
export interface Update {
  outcome?: Outcome;
  /**
   * Folders lists every folder whose entries the site depends on. Some may not exist. It is absent if it is as before.
   */
  folders?: string[];
}
/**
 * RefreshParams tells where to look for changes.
 */
export interface RefreshParams {
  /**
   * Paths lists the files on disk that may have changed.
   */
  paths: string[];
  /**
   * All also compares the size and time of every file that the site depends on.
   */
  all: boolean;
  additions?: Additions;
}
/**
 * ReadParams names a place in a file.
 */
export interface ReadParams {
  /**
   * Path is that of a file in the built site.
   */
  path: string;
  offset: number;
}
/**
 * Chunk is part of a file.
 */
export interface Chunk {
  /**
   * Content is in base64, and absent if the built site would have no such file.
   */
  content?: string;
  /**
   * More is set if the file goes on.
   */
  more: boolean;
}
/**
 * RewrittenParams answer the request with that ticket.
 */
export interface RewrittenParams {
  ticket: number;
  rewrite: Rewrite;
}
export interface Rewrite {
  text?: string;
  needsMdx?: boolean;
  origins?: Origin[];
  messages?: PluginMessage[];
  files?: string[];
  halts?: boolean;
}
export interface Origin {
  offset: number;
  line: number;
  column: number;
  verbatim?: boolean;
  attributes?: {
    [k: string]: string;
  };
  copy?: string;
  end?: number;
}
export interface PluginMessage {
  message: string;
  hint: string;
  fatal?: boolean;
  file: string;
  line?: number;
  column?: number;
}
/**
 * MadeParams answer the request with that ticket.
 */
export interface MadeParams {
  ticket: number;
  result: Result;
}
export interface Result {
  version?: string;
  install?: string;
  formulas?: Typeset[];
  content?: string;
  error?: string;
}
export interface Typeset {
  html?: string;
  error?: string;
  offset?: number;
}
/**
 * Events are what the service sends unasked.
 */
export interface Events {
  hello: Hello;
  /**
   * Waiting tells that another build holds the output folder.
   */
  waiting: Record<string, never>;
  configured: Config;
  written: Written;
  rewrite: RewriteRequest;
  media: MediaRequest;
}
/**
 * Hello is the first message.
 */
export interface Hello {
  version: string;
}
/**
 * Config is what the configuration tells a bundler.
 */
export interface Config {
  site: manifest.Site;
  app: manifest.App;
}
/**
 * Written counts files in the order in which the compiler writes them.
 */
export interface Written {
  count: number;
  /**
   * Done is set on the last such event. Failure then tells why, if files are missing.
   */
  done?: boolean;
  failure?: string;
}
/**
 * RewriteRequest asks the caller to run remark and rehype plugins on a file.
 */
export interface RewriteRequest {
  ticket: number;
  job: RewriteJob;
}
export interface RewriteJob {
  siteDir: string;
  plugins: MarkdownPlugin[];
  name: string;
  text: string;
  isMdx: boolean;
  frontMatter?: {
    [k: string]: unknown;
  };
  variables?: {
    [k: string]: string;
  };
  body: number;
  landmarks?: Landmark[];
}
export interface MarkdownPlugin {
  stage: 'beforeDefaultRemarkPlugins' | 'remarkPlugins' | 'beforeDefaultRehypePlugins' | 'rehypePlugins';
  module: string;
  options?: unknown;
}
export interface Landmark {
  kind: 'comment' | 'admonition' | 'heading' | 'code' | 'fence' | 'statement' | 'text' | 'tag' | 'pipe' | 'formula';
  start: number;
  end?: number;
  value?: string;
}
/**
 * MediaRequest asks the caller for work that takes an optional package.
 */
export interface MediaRequest {
  ticket: number;
  job: Job;
}
export interface Job {
  siteDir: string;
  packages?: string[];
  formulas?: Formula[];
  macros?: {
    [k: string]: string;
  };
  image?: Conversion;
  card?: SocialCard;
}
export interface Formula {
  tex: string;
  display?: boolean;
}
export interface Conversion {
  source: string;
  width: number;
}
export interface SocialCard {
  title: string;
  description?: string;
  site: string;
  logo?: string;
  accent: string;
  dark?: boolean;
  language: string;
  rightToLeft?: boolean;
  fonts: string[];
}
