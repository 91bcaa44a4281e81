// Loads what an entry in a list of plugins names. Node never forgets a module, so changed code needs a new thread.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type * as Jiti from 'jiti';
import { isPath, packageOf } from '../bundle/specifiers.ts';
import { messageOf } from '../errors.ts';
import { realName, withAncestors, withSlashes } from '../paths.ts';

export interface LoadedEntry {
  /** The default export. */
  plugin: (...parameters: unknown[]) => unknown;
  /** All the exports. */
  exports: Record<string, unknown>;
  file: string;
  /** Those of a file that exports `[plugin, options]`, which may hold what YAML cannot. */
  options?: unknown;
}

/** Why an entry cannot be used. The message names it. */
export class EntryError extends Error {
  readonly hint: string;

  constructor(message: string, hint: string, cause?: unknown) {
    super(message, { cause });
    this.hint = hint;
  }
}

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*(['"`])([^'"`\s]+)\1/g;
const SCRIPT = /\.[cm]?[jt]sx?$/;
/** Each package manager changes one of these when it installs anything. */
export const INSTALL_RECORDS: string[] = [
  '.package-lock.json',
  '.pnpm/lock.yaml',
  '.yarn-integrity',
  '.yarn-state.yml',
];

const isInstalled = (file: string) => withSlashes(file).includes('/node_modules/');
const require = createRequire(import.meta.url);

/** Only a site that has plugins spends the time to load jiti. */
function jitiAt(file: string) {
  const { createJiti }: typeof Jiti = require('jiti');
  return createJiti(file, { fsCache: false });
}

function resolveFrom(importer: string, specifier: string) {
  const url = jitiAt(importer).esmResolve(specifier, { try: true });
  return url?.startsWith('file:') ? realName(fileURLToPath(url)) : undefined;
}

/** The file that an entry names. `plugins/mine.js` is a file of the site if no package has that name. */
export function resolveEntry(module: string, siteDir: string): string | undefined {
  const importer = join(siteDir, 'package.json');
  const specifier = module.replaceAll('\\', '/').replace(/^@site\//, './');
  return resolveFrom(importer, specifier) ?? resolveFrom(importer, resolve(siteDir, specifier));
}

/**
 * The files whose contents stand for the code of a plugin: its own, all that those import by a literal name, and
 * for installed packages the records of their versions. It runs no code, so it also serves for a plugin that fails.
 */
export function filesOfPlugin(file: string): string[] {
  const files = new Set([file]);
  for (const current of files) {
    if (!SCRIPT.test(current)) continue;
    if (isInstalled(current)) {
      for (const dir of withAncestors(dirname(current))) {
        const records = [join(dir, 'package.json'), ...INSTALL_RECORDS.map((name) => join(dir, 'node_modules', name))];
        for (const record of records) if (existsSync(record)) files.add(record);
      }
      continue;
    }
    for (const [, , specifier = ''] of readFileSync(current, 'utf8').matchAll(SPECIFIER)) {
      const imported = !isBuiltin(specifier) && resolveFrom(current, specifier);
      if (imported) files.add(imported);
    }
  }
  return [...files].sort();
}

/** Has Node read these files again, unless it has loaded them as ES modules. */
export function forgetModules(files: string[]): void {
  for (const file of files) if (!isInstalled(file)) delete require.cache[file];
}

function importFile(file: string, anew: boolean) {
  if (!anew || isInstalled(file)) return jitiAt(file).import(file);
  forgetModules(filesOfPlugin(file));
  return jitiAt(file).evalModule(readFileSync(file, 'utf8'), { filename: file, async: true, forceTranspile: true });
}

/** Runs the module of an entry, with `anew` even if this thread has done so before. Fails with an `EntryError`. */
export async function loadEntry(
  module: string,
  siteDir: string,
  { anew = false }: { anew?: boolean } = {},
): Promise<LoadedEntry> {
  const file = resolveEntry(module, siteDir);
  if (!file) {
    const isFile = isPath(module) || module.startsWith('@site/') || SCRIPT.test(module);
    throw new EntryError(
      `cannot find the plugin "${module}"`,
      isFile
        ? 'Name its file as seen from the site folder.'
        : `Install it in the site's folder: npm install ${packageOf(module)}`,
    );
  }
  let exports: Record<string, unknown>;
  try {
    exports = Object(await importFile(file, anew));
  } catch (thrown) {
    const message = `the plugin "${module}" cannot be loaded: ${messageOf(thrown).trim()}`;
    throw new EntryError(message, 'Mend its code, or install what it imports.', thrown);
  }
  let options: unknown;
  if (Array.isArray(exports.default)) [exports, options] = [Object(exports.default[0]), exports.default[1]];
  // CommonJS that was compiled from a module has its exports one level down.
  const inner = Object(exports.default);
  if (typeof inner.default === 'function') exports = inner;
  const plugin = [exports.default, exports].find((value) => typeof value === 'function');
  if (!plugin) {
    throw new EntryError(`the plugin "${module}" exports no function`, "A plugin is its module's default export.");
  }
  return { plugin: plugin as LoadedEntry['plugin'], exports, file, options };
}
