// What the main thread and the thread of the site plugins share.
import type { Additions, PlannedPage, PluginEntry, SitePlugins } from '../service/protocol.ts';
import type { LoadContext } from './types.ts';

export interface PluginJob extends SitePlugins {
  siteDir: string;
  generatedFilesDir: string;
  /** Where the build is copied for `postBuild`. */
  draftDir: string;
}

export interface PostBuildJob {
  pages: PlannedPage[];
  /** The keys of the pages that say `noindex`. */
  noIndex: string[];
}

/** A plugin with hooks that configure the bundler, which have to run in its thread. */
export interface BundlerPlugin {
  entry: PluginEntry;
  context: LoadContext;
  content?: unknown;
}

/** What site plugins add to the site's code. */
export interface PluginCode {
  /** The sources of generated modules, by specifier. */
  modules: Record<string, string>;
  clientModules: string[];
  /** The folders whose components are imported as `@theme/NAME`. Those of later plugins come first. */
  themeDirs: string[];
  /** Files and folders of the site, by the names under which its code imports them. */
  aliases: Record<string, string>;
  /** JSON, by the code of each locale. */
  globalData: Record<string, string>;
  bundlerPlugins: BundlerPlugin[];
}

export interface PluginResult {
  additions: Additions;
  code: PluginCode;
  /** Absolute paths and patterns. */
  watched: string[];
  hasPostBuild: boolean;
}

/** The code of a plugin that is running. */
export interface Step {
  entry: PluginEntry;
  hook: string;
  locale?: string;
}

export type ThreadMessage = { step: Step } | { failure: string } | { result: PluginResult | undefined };

export const errorAt = ({ file, line, column }: PluginEntry, message: string, hint?: string): string =>
  `${file}:${line}:${column}: error: ${message}${hint ? `\n  hint: ${hint}` : ''}`;

export function failureOf(step: Step | undefined, reason: string): string {
  if (!step) return `error: the plugins could not be started: ${reason}`;
  const { entry, hook, locale } = step;
  const where = `${hook}${locale ? `, for the locale ${locale}` : ''}`;
  return errorAt(entry, `the plugin "${entry.module}" failed in ${where}: ${reason}`);
}
