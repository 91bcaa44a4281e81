import { statSync } from 'node:fs';
import { build, type InlineConfig, mergeConfig } from 'vite';
import { BUNDLE_DIR } from '../built-site.ts';
import { ownFile } from '../installation.ts';
import type { Compiled } from '../service/protocol.ts';
import { assetsOf, type Output } from './assets.ts';
import { viteConfig } from './config.ts';
import { explainFailures, importError } from './failure.ts';
import type { SiteCode } from './generated.ts';
import { digest, type Inputs, readInputs } from './inputs.ts';
import { observing } from './observer.ts';
import { type Bundle, type MissingImport, SERVER_ENTRY } from './result.ts';
import { openSiteFolder } from './site-folder.ts';

export interface BundleOptions {
  siteDir: string;
  /** Which build of React, and of other packages, browsers get. */
  browserMode: 'production' | 'development';
}

/** A preprocessor does not tell which files it has read. */
const PREPROCESSED = /\.(s[ac]ss|less|styl(us)?)$/;

const assetFileNames = `${BUNDLE_DIR}/[name]-[hash][extname]`;
const scriptNames = `${BUNDLE_DIR}/[name]-[hash].js`;

const clientConfig = ({ browserMode }: BundleOptions): InlineConfig => ({
  define: { 'process.env.NODE_ENV': JSON.stringify(browserMode) },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { main: ownFile('app/client.js') },
      output: { entryFileNames: scriptNames, chunkFileNames: scriptNames, assetFileNames },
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

async function runVite(code: SiteCode, target: InlineConfig, read: Set<string>): Promise<Output> {
  const output: Output = { chunks: [], files: new Map() };
  const common: InlineConfig = {
    base: code.compiled.site.baseUrl,
    logLevel: 'silent',
    build: {
      write: false,
      copyPublicDir: false,
      reportCompressedSize: false,
      rolldownOptions: {
        onLog(_, { code, id, exporter = '' }) {
          if (code === 'UNRESOLVED_IMPORT') throw importError(`cannot find the module "${exporter}"`, exporter, id);
        },
      },
    },
  };
  const result = await build(
    [viteConfig(code), common, observing(output, read), target].reduce((a, b) => mergeConfig(a, b)),
  );
  for (const file of 'output' in result ? result.output : []) {
    output.files.set(file.fileName, file.type === 'chunk' ? file.code : file.source);
  }
  return output;
}

/** `inputs` gives nothing if the bundle must not be reused. */
export async function makeBundle(
  compiled: Compiled,
  options: BundleOptions,
): Promise<{ bundle: Bundle; inputs: () => Inputs | undefined }> {
  const started = Date.now();
  const folder = openSiteFolder(options.siteDir, compiled.app);
  const read = new Set<string>();
  const missing: MissingImport[] = [];
  const forClient = runVite({ folder, compiled, onMissing: (one) => missing.push(one) }, clientConfig(options), read);
  const forServer = runVite({ folder, compiled, onMissing: () => {} }, serverConfig, read);
  // Each finds errors that the other does not, so what is reported must not depend on which ends first.
  const failures = (await Promise.allSettled([forClient, forServer])).flatMap((run) =>
    run.status === 'rejected' ? [run.reason] : [],
  );
  if (failures.length > 0) throw explainFailures(failures, folder);
  const [client, server] = [await forClient, await forServer];

  const assets = assetsOf(client, server, compiled.site.baseUrl);
  const key = digest(
    JSON.stringify([assets.main, [...client.files.keys()].sort(), [...server.files.values()].map(digest).sort()]),
  );
  function changedMeanwhile(file: string) {
    // The ctime of a package's file also changes when pnpm links it into another project.
    const time = statSync(file, { throwIfNoEntry: false })?.[folder.nameOf(file) ? 'ctimeMs' : 'mtimeMs'];
    return time !== undefined && time >= started;
  }
  return {
    bundle: { key, clientFiles: client.files, serverFiles: server.files, assets, missing },
    inputs() {
      const inputs = readInputs(read, folder, missing);
      return [...read].some((file) => PREPROCESSED.test(file) || changedMeanwhile(file)) ? undefined : inputs;
    },
  };
}
