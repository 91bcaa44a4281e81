import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';

/** Spells a file name as URLs, imports and messages do, on Windows too. */
export function withSlashes(name: string): string {
  return name.replaceAll(sep, '/');
}

/** The slash-separated name of a file within a folder: empty for the folder itself, and absent for a file outside. */
export function nameWithin(folder: string, file: string): string | undefined {
  const name = withSlashes(relative(folder, file));
  return name === '..' || name.startsWith('../') || isAbsolute(name) ? undefined : name;
}

export function withAncestors(dir: string): string[] {
  return dir === dirname(dir) ? [dir] : [dir, ...withAncestors(dirname(dir))];
}

/** Follows symbolic links. Absent if they lead to nothing. */
export function realName(name: string): string | undefined {
  try {
    return realpathSync.native(name);
  } catch {
    return undefined;
  }
}

/** The file of a module's id. */
export const withoutQuery = (id: string): string => id.replace(/\?.*/s, '');
