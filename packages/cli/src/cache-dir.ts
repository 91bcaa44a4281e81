import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';

function userCacheDir() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/** The folder that the user has chosen, or else one for this site in the user's cache folder. */
export function cacheDirOf(siteDir: string, chosen: string | undefined): string {
  const id = createHash('sha256').update(siteDir).digest('hex').slice(0, 12);
  return resolve(chosen ?? join(userCacheDir(), 'octavo', `${basename(siteDir)}-${id}`));
}
