import { dirname, resolve } from 'node:path';
import { build, type InlineConfig, mergeConfig } from 'vite';
import { BUNDLE_DIR } from '../built-site.ts';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import type { Compiled } from '../service/protocol.ts';
import { assetsOf, type Output } from './assets.ts';
import { bundlerBaseOf } from './base-url.ts';
import { viteConfig } from './config.ts';
import { explainFailures } from './failure.ts';
import type { SiteCode } from './generated.ts';
import { importError } from './import-error.ts';
import { createInputLog, type InputLog } from './input-log.ts';
import { digest, type Inputs } from './inputs.ts';
import { chunkCollector, moduleLogger } from './observer.ts';
import { finishPageScripts, keyOf, pageScriptChunks, pageScriptsOf, sharedCodeCollector } from './page-scripts.ts';
import { runsDefaultApp } from './prebuilt.ts';
import { type Bundle, type BundleOptions, type MissingImport, SERVER_ENTRY } from './result.ts';
import { openSiteFolder } from './site-folder.ts';

const TRANSLATE_MODULE = withSlashes(ownFile('compat/docusaurus/Translate.js'));

const assetFileNames = `${BUNDLE_DIR}/[name]-[hash][extname]`;
const scriptNames = `${BUNDLE_DIR}/[name]-[hash].js`;
const browserNames = { entryFileNames: scriptNames, chunkFileNames: scriptNames, assetFileNames };

const clientConfig = ({ browserMode }: BundleOptions): InlineConfig => ({
  define: { 'process.env.NODE_ENV': JSON.stringify(browserMode) },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { main: ownFile('app/client.js') },
      output: browserNames,
    },
  },
});

/** This bundle holds all its dependencies, so that it runs from any folder, and each thread loads it quickly. */
const serverConfig: InlineConfig = {
  ssr: { noExternal: true },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ssr: true,
    rolldownOptions: {
      input: ownFile('app/server.js'),
      output: { entryFileNames: SERVER_ENTRY, chunkFileNames: '[hash].mjs', assetFileNames },
    },
  },
};

async function runVite(code: SiteCode, target: InlineConfig, log: InputLog): Promise<Output> {
  const output: Output = { chunks: [], files: new Map() };
  const unresolved: unknown[] = [];
  const common: InlineConfig = {
    base: bundlerBaseOf(code.compiled.site),
    define: {
      'globalThis.OCTAVO_ONE_LOCALE': code.compiled.site.locales.length === 1,
      'globalThis.OCTAVO_DEFAULT_APP': !!code.isDefaultApp,
    },
    logLevel: 'silent',
    plugins: [moduleLogger(log), chunkCollector(output.chunks)],
    worker: { plugins: () => [moduleLogger(log)], rolldownOptions: { output: browserNames } },
    build: {
      write: false,
      copyPublicDir: false,
      reportCompressedSize: false,
      rolldownOptions: {
        onLog(_, { code, id, exporter = '' }) {
          if (code === 'UNRESOLVED_IMPORT')
            unresolved.push(importError(`cannot find the module "${exporter}"`, exporter, id));
        },
      },
    },
  };
  const config = viteConfig({ ...code, onUnresolved: (error) => unresolved.push(error) }, log);
  const result = await build([config, common, target].reduce((a, b) => mergeConfig(a, b))).catch((thrown) => {
    throw new AggregateError([thrown, ...unresolved]);
  });
  if (unresolved.length > 0) throw new AggregateError(unresolved);
  for (const file of 'output' in result ? result.output : []) {
    output.files.set(file.fileName, file.type === 'chunk' ? file.code : file.source);
  }
  return output;
}

/** The files of the bundle that renders pages, each with a source map that names files by their whole paths. */
export async function serverSourceMaps(compiled: Compiled, options: BundleOptions): Promise<Output['files']> {
  const folder = openSiteFolder(options.siteDir, compiled.app);
  const code = { folder, compiled, plugins: options.plugins, onMissing() {} };
  const output = { sourcemapPathTransform: (source: string, map: string) => resolve(dirname(map), source) };
  const withMaps = mergeConfig(serverConfig, { build: { sourcemap: 'hidden', rolldownOptions: { output } } });
  return (await runVite(code, withMaps, createInputLog(folder))).files;
}

export interface MadeBundle {
  bundle: Bundle;
  /** Gives nothing if the bundle must not be reused. */
  inputs: () => Inputs | undefined;
}

const modulesOf = (...outputs: Output[]) => outputs.flatMap(({ chunks }) => chunks.flatMap((chunk) => chunk.moduleIds));

/** Bundles a site's style sheets alone, to go with the prebuilt app. */
export async function makeStyles(compiled: Compiled, { siteDir }: BundleOptions): Promise<MadeBundle> {
  const folder = openSiteFolder(siteDir, compiled.app);
  const log = createInputLog(folder);
  const target = { build: { rolldownOptions: { input: { site: 'octavo:styles' }, output: browserNames } } };
  const client = await runVite({ folder, compiled, onMissing() {} }, target, log).catch((thrown) => {
    throw explainFailures([thrown], folder);
  });
  for (const { fileName } of client.chunks) client.files.delete(fileName);
  const assets = assetsOf(client, { chunks: [], files: new Map() }, bundlerBaseOf(compiled.site));
  const key = digest(JSON.stringify(assets));
  return { bundle: { key, clientFiles: client.files, assets, missing: [], translates: false }, inputs: log.inputs };
}

export async function makeBundle(
  compiled: Compiled,
  options: BundleOptions,
): Promise<MadeBundle & { modules: string[] }> {
  const folder = openSiteFolder(options.siteDir, compiled.app);
  const log = createInputLog(folder);
  const missing: MissingImport[] = [];
  const code = { folder, compiled, plugins: options.plugins, isDefaultApp: runsDefaultApp(compiled, options) };
  const pageScripts = pageScriptsOf(compiled);
  const [clientSigns, serverSigns]: [string[], string[]] = [[], []];
  const forClient = runVite(
    { ...code, onMissing: (one) => missing.push(one), loadedApart: new Set(pageScripts) },
    {
      ...clientConfig(options),
      plugins: [pageScripts.length > 0 && pageScriptChunks(pageScripts), sharedCodeCollector(clientSigns, folder)],
    },
    log,
  );
  const forServer = runVite(
    { ...code, onMissing: () => {} },
    { ...serverConfig, plugins: [sharedCodeCollector(serverSigns, folder)] },
    log,
  );
  // Each finds errors that the other does not, so what is reported must not depend on which ends first.
  const failures = (await Promise.allSettled([forClient, forServer])).flatMap((run) =>
    run.status === 'rejected' ? [run.reason] : [],
  );
  if (failures.length > 0) throw explainFailures(failures, folder);

  const base = bundlerBaseOf(compiled.site);
  const [client, server] = [finishPageScripts(await forClient, keyOf(clientSigns), base), await forServer];
  const assets = assetsOf(client, server, base);
  const key = digest(JSON.stringify([assets.main, clientSigns.sort(), serverSigns.sort()]));
  const translates = modulesOf(server).includes(TRANSLATE_MODULE);
  const bundle = { key, clientFiles: client.files, serverFiles: server.files, assets, missing, translates };
  return { bundle, inputs: log.inputs, modules: modulesOf(client, server) };
}
