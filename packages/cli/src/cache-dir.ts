import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';

function userCacheDir() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/**
 * A folder of Octavo's own: in the one that the user has chosen, which may hold anything, or else in the user's cache
 * folder. Its dot keeps it from being searched for pages.
 */
export function cacheDirOf(siteDir: string, chosen: string | undefined): string {
  if (chosen !== undefined) return resolve(chosen, '.octavo-cache');
  const id = createHash('sha256').update(siteDir).digest('hex').slice(0, 12);
  return resolve(userCacheDir(), 'octavo', `${basename(siteDir)}-${id}`);
}
