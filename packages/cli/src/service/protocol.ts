// The messages of `octavoc service`. Their twins, with the details, are in go/internal/service.
import type { App, Site } from '@octavo/manifest';

export interface Config {
  site: Site;
  app: App;
}

export interface Compiled extends Config {
  /** The text of each module that the compiler generated, by specifier. */
  sources: Record<string, string>;
}

export interface Outcome {
  /** Absent if the site has errors. */
  compiled?: Compiled;
  /** The diagnostics, as text. */
  report: string;
}

/** What the bundler has to say about a line of the site. */
export interface Finding {
  file: string;
  line: number;
  code: string;
  message: string;
  hint: string;
}

export interface PlannedFile {
  path: string;
  key: string;
}

export interface PlannedPage {
  route: string;
  file: string;
  key: string;
}

/** What the stage lacks. */
export interface Plan {
  stageDir: string;
  routeCount: number;
  pages: PlannedPage[];
  files: string[];
}

export interface Methods {
  build(params: {
    siteDir: string;
    outDir: string;
    manifestDir?: string;
    cacheDir?: string;
    baseUrl?: string;
    strict: boolean;
  }): Outcome;
  judge(params: { findings: Finding[] }): { report: string; failed: boolean };
  /** Makes an empty folder that lasts as long as the build. */
  scratch(params: object): string;
  plan(params: { bundleKey: string; files: PlannedFile[] }): Plan;
  commit(params: { noIndex: string[] }): object;
  watch(params: { siteDir: string; baseUrl?: string }): Outcome;
  /** `content` is in base64, and absent if the built site would have no such file. */
  read(params: { path: string }): { content?: string };
}

export interface Events {
  hello: { version: string };
  /** Another build holds the output folder. */
  waiting: object;
  /** All is known but the modules that pages import. */
  configured: Config;
  /** A watched site has been compiled again. */
  changed: Outcome;
}
