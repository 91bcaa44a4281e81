import type { App } from '@octavo/manifest';
import type { PluginCode } from '../plugins/job.ts';
import type { Finding } from '../service/protocol.ts';
import type { BundleAssets } from './assets.ts';

export const SERVER_ENTRY = 'server.mjs';

export interface BundleOptions {
  siteDir: string;
  plugins?: PluginCode;
  /** Which build of React, and of other packages, browsers get. */
  browserMode: 'production' | 'development';
}

/** An import in a page that leads to nothing. */
export interface MissingImport {
  specifier: string;
  /** The module of the app that is, or that holds, the import. */
  module: string;
  /** The export that is missing, if the module is there. */
  member?: string;
}

/** The code of a site, bundled for browsers and for prerendering. */
export interface Bundle {
  /** Changes whenever the bundle might render a page differently, but for the page's own script, which its data names. */
  key: string;
  /** By their paths below the base URL. */
  clientFiles: Map<string, string | Uint8Array>;
  /** Absent where the prebuilt ones serve. */
  serverFiles?: Map<string, string | Uint8Array>;
  /** The entry of those, on disk. */
  prebuiltServer?: string;
  assets: BundleAssets;
  missing: MissingImport[];
  /** The site's code uses `translate()`, perhaps as it loads, so each locale has to load that code anew. */
  translates: boolean;
}

export function findingsOf(missing: MissingImport[], { modules }: App): Finding[] {
  return missing.map(({ specifier, module, member }) => {
    const { file = '', line = 0 } = modules.find((candidate) => candidate.specifier === module) ?? {};
    const advice = /^@(site|theme|theme-original|docusaurus)\//.test(specifier)
      ? 'Mend or remove the import.'
      : "Install the package in the site's folder, or remove the import.";
    return {
      file,
      line,
      code: 'missing-module',
      message: member ? `"${specifier}" has no ${member} in Octavo` : `cannot find the module "${specifier}"`,
      hint: `${advice} Until then, a placeholder stands for its components.`,
    };
  });
}
