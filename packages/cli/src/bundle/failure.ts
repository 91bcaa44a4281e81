import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { CliError } from '../errors.ts';
import { realName, withoutQuery } from '../paths.ts';
import { SITE_MODULE } from './generated.ts';
import { importError } from './import-error.ts';
import { SCRIPT } from './import-graph.ts';
import { importsOf, type ScriptImport } from './script-imports.ts';
import type { SiteFolder } from './site-folder.ts';
import { standInLacks } from './stand-ins.ts';

/** Vite and its plugins fill in what they know. */
interface BundlerError extends Error {
  id?: string;
  loc?: { file?: string; line?: number; column?: number };
  /** Where an error of Sass is, counted from 0. */
  span?: { url?: URL; start: { line: number; column: number } };
  errors?: BundlerError[];
  /** The message of an error of PostCSS, without its plugin and place. */
  reason?: string;
  /** The import that the error is about, and its file, which may be one that the module `id` includes. */
  specifier?: string;
  importer?: string;
}

/** The heading of the excerpt in an error of Rolldown or Oxc, whose column counts from 1. */
const EXCERPT = /^\s*╭─\[ .*:(\d+):(\d+) \]$/m;

const NOT_EXPORTED = /"(\w+)" is not exported by /;
/** How Vite tells that an `@import` leads nowhere. */
const NO_SHEET = /\[postcss\] ENOENT: .*, open '(.+)'/;
const NO_DEFAULT_EXPORT = /"default" is not exported by "(.+)"/;

function positionOf(
  { loc, span, specifier }: BundlerError,
  text: string,
  lines: string[],
): [line: number, column: number] {
  const [, line, column] = EXCERPT.exec(text) ?? [];
  if (line) return [Number(line), Number(column)];
  if (span) return [span.start.line + 1, span.start.column + 1];
  if (!specifier) return [loc?.line || 1, (loc?.column || 0) + 1];
  // An alias may have changed how the specifier starts, and a transform the line that it is on.
  const endings = ['"', "'", ')', '#', '\n'].map((end) => posix.basename(specifier) + end);
  const index = lines.findIndex((source) => endings.some((ending) => decodePercents(`${source}\n`).includes(ending)));
  return [Math.max(index, 0) + 1, Math.max(lines[index]?.search(/['"]/) ?? 0, 0) + 1];
}

const summaryOf = (text: string) => text.replace(/\n.*/s, '').replace(/^\[[\w:-]+\] (Error: )?/, '');

/** Finds the import that an error is about. The bundler sees the script only once it has been transformed. */
function aboutImport({ specifier }: BundlerError, text: string, imports: ScriptImport[], folder: SiteFolder) {
  const [, member] = NOT_EXPORTED.exec(text) ?? [];
  const lacking = imports.filter(({ names }) => names.some(({ name }) => name === member));
  const ofStandIn = lacking.find((one) => member && standInLacks(one.specifier, member));
  const isMeant = ({ specifier: written }: ScriptImport) =>
    [written, written.replace(/.*!/, '')].some(
      (path) =>
        withoutQuery(path.startsWith('@site/') ? folder.file(path.slice('@site/'.length)) : path) ===
        withoutQuery(specifier ?? ''),
    );
  const found = ofStandIn ?? (lacking.length === 1 ? lacking[0] : imports.find(isMeant));
  if (!found) return undefined;
  const line = found.names.find(({ name }) => name === member)?.line ?? found.line;
  const message = member
    ? `"${found.specifier}" has no ${member === 'default' ? 'default export' : member}${ofStandIn ? ' in Octavo' : ''}`
    : summaryOf(text).replace(`"${specifier}"`, () => `"${found.specifier}"`);
  return { position: [line, line === found.line ? found.column : 1] as const, message };
}

function describe(error: BundlerError, folder: SiteFolder, outerId?: string): string[] {
  const sheet = error.span?.url?.protocol === 'file:' ? fileURLToPath(error.span.url) : undefined;
  const id = sheet ?? error.importer ?? error.loc?.file ?? error.id ?? outerId;
  if (error.errors?.length) return error.errors.flatMap((inner) => describe(inner, folder, id));
  const text = stripVTControlCharacters(error.message).trim();
  const [, sheetName] = NO_SHEET.exec(text) ?? [];
  if (sheetName && id && !error.specifier) {
    const advice = "Correct the path, or install its package in the site's folder";
    return describe(importError(`cannot find the style sheet "${sheetName}". ${advice}`, sheetName, id), folder);
  }
  const lacksDefault = id === SITE_MODULE && NO_DEFAULT_EXPORT.exec(text)?.[1];
  if (lacksDefault) {
    const name = folder.nameOf(realName(lacksDefault) ?? '') ?? lacksDefault;
    return [
      `${name}:1:1: error: this file has no default export\n  hint: Put "export default" before its app or component.`,
    ];
  }
  const file = id && realName(withoutQuery(id));
  if (!file) return [`error: ${text}`];

  const content = readFileSync(file, 'utf8');
  const lines = content.split(/\r?\n/);
  const ofImport = SCRIPT.test(file) ? aboutImport(error, text, importsOf(content, file), folder) : undefined;
  const [line, column] = ofImport?.position ?? positionOf(error, text, lines);
  const message = ofImport?.message ?? summaryOf(error.reason ?? text);
  const source = lines[line - 1]?.slice(0, 200) ?? '';
  return [`${folder.nameOf(file) ?? file}:${line}:${column}: error: ${message}\n  ${line} | ${source}`];
}

/** Words the errors of the bundler as the compiler words its own, with the site's file names. */
export function explainFailures(failures: unknown[], folder: SiteFolder): CliError {
  const errors = failures.flatMap((thrown) =>
    thrown instanceof Error ? describe(thrown, folder) : `error: ${thrown}`,
  );
  return new CliError(
    `the site's code cannot be bundled.\n${[...new Set(errors)].sort(new Intl.Collator('en', { numeric: true }).compare).join('\n')}`,
  );
}
