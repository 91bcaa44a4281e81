// What the main thread and the rendering threads share.
import type { Renderer } from '@octavo/layout/server';
import type { Site } from '@octavo/manifest';
import type { BundleAssets } from '../bundle/assets.ts';
import { CliError } from '../errors.ts';
import type { PlannedPage } from '../service/protocol.ts';

/** What a thread starts with, which may be before it is known which pages it must render. */
export interface ThreadSetup {
  /** One shared number: the index of the task that the thread is at, or `LOADING` or `IDLE`. */
  position: Int32Array;
}

export const LOADING = -1;
export const IDLE = -2;

/** A file that a host looks for. */
export interface HostFile {
  /** Its path in the built site. */
  file: string;
  /** Its path in a folder of that site, and the URL of that folder. */
  name: string;
  url: string;
  locale?: string;
}

export type Task = PlannedPage | HostFile;

/** The tasks of a locale need this to be rendered. */
export interface LocaleSetup {
  /** Where the locale lies in the stage. */
  folder: string;
  serverEntry: string;
  assets: BundleAssets;
}

export interface RenderJob {
  stageDir: string;
  /** Without any, nothing that a page starts can outlast it. */
  hasSiteCode: boolean;
  /** Those of a locale stand together. */
  tasks: Task[];
  locales: Map<Task['locale'], LocaleSetup>;
  /** One shared number: how many of the tasks threads have taken. */
  taken: Int32Array;
  /** One shared number: how many files the compiler has written. A page waits for its data. */
  written: Int32Array;
}

/** A thread gets one job. Before that, it may get the name of a server entry to load. */
export type ThreadMessage = string | RenderJob;

/** What only rendering can tell. */
export interface Observations {
  /** The names of the environment variables that were read. */
  variables: string[];
  /** The keys of the pages whose head says `noindex`. */
  noIndex: string[];
}

/** The first such message of a thread counts. */
export type ThreadResult = Observations | { failure: string; stack?: string };

/** A page has thrown. The stack leads into the bundle. */
export class RenderError extends CliError {
  readonly trace: string;

  constructor(message: string, trace: string) {
    super(message);
    this.trace = trace;
  }
}

export interface SiteRenderer extends Renderer {
  site: Site;
  renderRedirect: (path: string, to: string) => Promise<string>;
  /** The site's Content-Security-Policy. */
  policy: () => Promise<string>;
}

/** Starts the message of a failure. Without a task, the thread was running the code that all pages share. */
export const couldNot = (task: Task | undefined): string =>
  task
    ? `Could not render ${'route' in task ? task.route : `/${task.file}`}`
    : "Could not load the site's app and theme";
