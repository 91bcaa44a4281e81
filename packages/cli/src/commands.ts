import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CliError } from './errors.ts';
import type { Address } from './serve/listen.ts';

export interface Command {
  /** The name of the command's folder in its usage, in brackets if it defaults to the current one. */
  operand: string;
  /** The name of an argument that comes before the folder. */
  argument?: string;
  summary: string;
  /** An option takes a value if `value` names one. */
  options: Record<string, { value?: string; help: string }>;
  /** Imports its code only now, so that no command waits for another's. A server's promise settles when it stops. */
  run: (invocation: Invocation) => Promise<void>;
}

export interface Invocation {
  folder: string;
  argument: string;
  has: (option: string) => boolean;
  value: (option: string) => string | undefined;
  /** Each value of an option that may be given several times. */
  values: (option: string) => string[];
}

const DEFAULT_PORT = 3000;

const baseUrlOption = { value: 'PATH', help: 'The path at which the site is served, in place of its baseUrl' };
const cacheDirOption = { value: 'DIR', help: "Where to keep the cache (default: in the user's cache folder)" };
const localeOption = { value: 'CODE', help: 'Only this locale; repeat it for several (default: all)' };
const allDiagnosticsOption = { help: 'Print every error and warning, however many there are' };
const addressOptions = {
  port: { value: 'N', help: `The port; 0 picks any (default: the first free one from ${DEFAULT_PORT})` },
  host: { value: 'ADDRESS', help: 'The address to listen on (default: 127.0.0.1, this machine only)' },
};

function existingFolder(name: string) {
  const stats = statSync(name, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) throw new CliError(stats ? `${name} is not a folder` : `there is no folder ${name}`, 2);
  return resolve(name);
}

function addressOf({ value }: Invocation): Address {
  const port = value('port');
  if (port && !(/^\d+$/.test(port) && Number(port) < 2 ** 16)) {
    throw new CliError(`--port needs a number from 0 to 65535, but got "${port}"`, 2);
  }
  return { host: value('host') ?? '127.0.0.1', port: Number(port ?? DEFAULT_PORT), orNextFree: !port };
}

function baseUrlOf({ value }: Invocation) {
  const path = value('base-url');
  if (path && /[:?#\\]|(^|\/)\.\.?(\/|$)/.test(path)) {
    throw new CliError(`--base-url needs a path such as /manual/, but got "${path}"`, 2);
  }
  return path && `/${path}/`.replace(/\/+/g, '/');
}

export const commands: Record<string, Command> = {
  dev: {
    operand: '[SITE]',
    summary: 'Preview a site, and show each edit as it is saved',
    options: {
      ...addressOptions,
      'base-url': baseUrlOption,
      locale: localeOption,
      'cache-dir': cacheDirOption,
      'all-diagnostics': allDiagnosticsOption,
      poll: { help: 'Look for edits at intervals, as network folders and some containers need' },
    },
    async run(call) {
      const options = {
        address: addressOf(call),
        baseUrl: baseUrlOf(call),
        locales: call.values('locale'),
        cacheDir: call.value('cache-dir'),
        allDiagnostics: call.has('all-diagnostics'),
        poll: call.has('poll'),
      };
      const { dev } = await import('./dev/dev.ts');
      await dev({ siteDir: existingFolder(call.folder), ...options });
    },
  },
  build: {
    operand: '[SITE]',
    summary: 'Build a site folder into a static site',
    options: {
      out: { value: 'DIR', help: 'The folder to replace with the site (default: SITE/build)' },
      'base-url': baseUrlOption,
      locale: localeOption,
      strict: { help: 'Fail on warnings' },
      'all-diagnostics': allDiagnosticsOption,
      'no-cache': { help: 'Reuse nothing of earlier builds, and keep nothing for later ones' },
      'cache-dir': cacheDirOption,
      manifest: { value: 'DIR', help: 'Render this manifest of SITE instead of compiling it' },
    },
    async run(call) {
      const siteDir = existingFolder(call.folder);
      const manifest = call.value('manifest');
      if (manifest && call.has('base-url')) {
        throw new CliError('a manifest has its base URL already, so give --base-url to the compiler instead', 2);
      }
      if (manifest && call.has('locale')) {
        throw new CliError('a manifest has its locales already, so give --locale to the compiler instead', 2);
      }
      const { build } = await import('./build/build.ts');
      await build({
        siteDir,
        outDir: resolve(call.value('out') ?? join(siteDir, 'build')),
        manifestDir: manifest && existingFolder(manifest),
        baseUrl: baseUrlOf(call),
        locales: call.values('locale'),
        strict: call.has('strict'),
        allDiagnostics: call.has('all-diagnostics'),
        cache: !call.has('no-cache'),
        cacheDir: call.value('cache-dir'),
      });
    },
  },
  serve: {
    operand: 'DIR',
    summary: 'Serve a built site as a static host would',
    options: { ...addressOptions, csp: { help: "Send the site's Content-Security-Policy" } },
    async run(call) {
      const { serve } = await import('./serve/serve.ts');
      await serve({ dir: existingFolder(call.folder), address: addressOf(call), enforcePolicy: call.has('csp') });
    },
  },
  init: {
    operand: 'DIR',
    summary: 'Start a small site in a folder',
    options: {},
    async run(call) {
      const { init } = await import('./init/init.ts');
      init(call.folder);
    },
  },
  version: {
    argument: 'NAME',
    operand: '[SITE]',
    summary: 'Copy the current docs, with their sidebars and translations, to a new version',
    options: { collection: { value: 'ID', help: 'The docs to copy, where the site has several' } },
    async run(call) {
      const { runCompiler } = await import('./service/binary.ts');
      const collection = `--collection=${call.value('collection') ?? ''}`;
      runCompiler(['version', collection, call.argument, existingFolder(call.folder)]);
    },
  },
  translations: {
    operand: '[SITE]',
    summary: "Write or update a locale's JSON files, and keep the messages that they have",
    options: {
      locale: { value: 'CODE', help: 'The locale' },
      status: { help: 'Write nothing, and list the pages that are missing, outdated or orphaned' },
    },
    async run(call) {
      const [siteDir, [locale, another]] = [existingFolder(call.folder), call.values('locale')];
      if (!locale || another) throw new CliError('translations needs one --locale', 2);
      if (call.has('status')) {
        const { runCompiler } = await import('./service/binary.ts');
        return runCompiler(['translations', siteDir, `--locale=${locale}`, '--status']);
      }
      const { writeTranslations } = await import('./translations/translations.ts');
      await writeTranslations(siteDir, locale);
    },
  },
  import: {
    operand: 'DIR',
    summary: "Convert a Docusaurus site's configuration by running it, try a build, and list what is left to do",
    options: {
      sitemap: {
        value: 'PATH',
        help: "The old site's sitemap.xml or built folder, whose URLs must stay (default: DIR/build)",
      },
      report: { value: 'FILE', help: 'Write the whole report as Markdown too' },
      'no-build': { help: "Skip the trial build, which runs the site's plugins" },
    },
    async run(call) {
      const { importSite } = await import('./import/import.ts');
      await importSite({
        siteDir: existingFolder(call.folder),
        sitemap: call.value('sitemap'),
        reportFile: call.value('report'),
        build: !call.has('no-build'),
      });
    },
  },
};
