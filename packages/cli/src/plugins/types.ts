// The types for authors of site plugins, as `@octavo/cli/plugin`.
import type { Locale, Site } from '@octavo/manifest';
import type { PluginOption } from 'vite';

type Awaitable<Value> = Value | Promise<Value>;

export interface LoadContext {
  siteDir: string;
  siteConfig: Site & { url: string; customFields: Record<string, unknown>; themeConfig: Record<string, unknown> };
  /** A folder in which a plugin may keep files. */
  generatedFilesDir: string;
  /** Where `postBuild` finds this locale's files, before they are published. */
  outDir: string;
  baseUrl: string;
  /** The folder of this locale's translations. */
  localizationDir: string;
  i18n: { currentLocale: string; defaultLocale: string; locales: string[]; localeConfigs: Record<string, Locale> };
}

/** Specifiers, alone or in lists and objects. Each stands for the default export of its module. */
export type RouteModules =
  string | { __import: true; path: string } | RouteModules[] | { [prop: string]: RouteModules };

export interface RouteConfig {
  /** With or without the base URL. */
  path: string;
  /** An absolute path, `@site/` and a file, or a module of a package. */
  component: string;
  /** Props that are imported. */
  modules?: Record<string, RouteModules>;
  /** Props that JSON can hold. */
  props?: Record<string, unknown>;
  /** Every route is exact. */
  exact?: boolean;
}

export interface Actions {
  addRoute(route: RouteConfig): void;
  /** Makes a JSON or JavaScript module, and resolves to its specifier. Data that is not a string is written as JSON. */
  createData(name: string, data: unknown): Promise<string>;
  /** What `usePluginData` returns. */
  setGlobalData(data: unknown): void;
}

export type HtmlTag =
  string | { tagName: string; attributes?: Record<string, string | number | boolean | undefined>; innerHTML?: string };

export interface HtmlTags {
  headTags?: HtmlTag | HtmlTag[];
  preBodyTags?: HtmlTag | HtmlTag[];
  postBodyTags?: HtmlTag | HtmlTag[];
}

export interface GeneratedPage {
  /** Its name in the site, such as `docs/api/index.md`. */
  file: string;
  /** Markdown, with any front matter. */
  content: string;
}

export interface PostCssOptions {
  plugins: unknown[];
  [option: string]: unknown;
}

export interface PostBuildProps<Content> extends LoadContext {
  content: Content;
  routesPaths: string[];
  routes: { path: string }[];
  routesBuildMetadata: Record<string, { noIndex: boolean }>;
  plugins: { name: string; options: unknown; content: unknown }[];
}

/** The hooks, in the order in which they run. */
export interface Plugin<Content = unknown> {
  name: string;
  /** Files, folders and patterns whose changes make the preview run the plugins again. */
  getPathsToWatch?(): string[];
  loadContent?(): Awaitable<Content>;
  contentLoaded?(args: { content: Content; actions: Actions }): Awaitable<void>;
  /** `allContent` is keyed by the name of each plugin, and then by its id. */
  allContentLoaded?(args: { allContent: Record<string, Record<string, unknown>>; actions: Actions }): Awaitable<void>;
  generatePages?(args: { content: Content }): Awaitable<GeneratedPage[]>;
  injectHtmlTags?(args: { content: Content }): HtmlTags;
  getClientModules?(): string[];
  /** A folder of components, which routes and the site's code import as `@theme/NAME`. */
  getThemePath?(): string;
  configurePostCss?(options: PostCssOptions): PostCssOptions;
  getVitePlugins?(args: { content: Content }): Awaitable<PluginOption[]>;
  postBuild?(props: PostBuildProps<Content>): Awaitable<void>;
}

/** The default export of a plugin's module. It returns null to do nothing. */
export type PluginModule<Options = object, Content = unknown> = (
  context: LoadContext,
  options: Options & { id: string },
) => Awaitable<Plugin<Content> | null>;
