import { stripVTControlCharacters } from 'node:util';
import { CliError } from '../errors.ts';
import { withoutQuery } from './imports.ts';
import type { SiteFolder } from './site-folder.ts';

interface BundlerError extends Error {
  id?: string;
  loc?: { file?: string; line: number; column: number };
  errors?: BundlerError[];
}

/** Words the errors of a bundler as diagnostics are worded, with the site's own file names. */
export function explainFailure(thrown: unknown, folder: SiteFolder): unknown {
  if (!(thrown instanceof Error)) return thrown;
  const failure: BundlerError = thrown;
  const lines = (failure.errors ?? [failure]).map(({ id, loc, message }) => {
    const file = loc?.file ?? id;
    const name = file && !file.startsWith('\0') && (folder.nameOf(withoutQuery(file)) ?? file);
    const place = name ? `${name}:${loc?.line ?? 1}:${(loc?.column ?? 0) + 1}: ` : '';
    return `${place}error: ${stripVTControlCharacters(message).trim()}`;
  });
  return new CliError(`the site's code cannot be bundled.\n${[...new Set(lines)].join('\n\n')}`);
}
