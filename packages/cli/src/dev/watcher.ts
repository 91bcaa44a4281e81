import { type FSWatcher, watch } from 'node:fs';
import { basename, join } from 'node:path';
import { messageOf } from '../errors.ts';
import { nameWithin, withAncestors } from '../paths.ts';
import type { RefreshParams } from '../service/protocol.ts';

/** How long after an event the next may come, if both belong to one save. In milliseconds, as are the next two. */
const QUIET_TIME = 15;
/** Keeps a file that is written without end, such as a log, from holding back an edit. */
const LONGEST_WAIT = 500;
export const POLL_INTERVAL = 400;

/** A folder that is missing is seen to come by its parent's watcher, and the compiler reports one that is unreadable. */
const HARMLESS = ['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG'];

export interface WatcherOptions {
  /** Compares files at intervals, for folders of whose changes the system does not tell. */
  poll: boolean;
  /**
   * Watches each tree from its top alone. macOS and Windows can do that with one handle, and Windows renames no folder
   * that has a handle open below it.
   */
  recursive?: boolean;
  /** Is told what may have changed, and never while an earlier call is pending. Returns the folders if they are new. */
  refresh: (params: RefreshParams) => Promise<string[] | undefined>;
}

function topmost(folders: string[]) {
  const all = new Set(folders);
  return folders.filter((dir) => !withAncestors(dir).some((above) => above !== dir && all.has(above)));
}

/** Watches the entries of some folders, and returns a function that stops. */
export function watchFolders(folders: string[], options: WatcherOptions): () => void {
  const { recursive = process.platform === 'darwin' || process.platform === 'win32', refresh } = options;
  const watchers = new Map<string, FSWatcher>();
  const paths = new Set<string>();
  let { poll } = options;
  let all = false;
  let state: 'idle' | 'refreshing' | 'stopped' = 'idle';
  let timer: NodeJS.Timeout | undefined;
  let deadline = Infinity;

  function schedule(delay: number) {
    if (state !== 'idle') return;
    deadline = Math.min(deadline, performance.now() + LONGEST_WAIT);
    clearTimeout(timer);
    timer = setTimeout(flush, Math.max(0, Math.min(delay, deadline - performance.now())));
  }

  function unwatch(isGone: (dir: string) => boolean) {
    for (const [dir, watcher] of watchers) {
      if (!isGone(dir)) continue;
      watcher.close();
      watchers.delete(dir);
    }
  }

  /** A watcher stays with a folder that was moved or removed, and not with a new one of its name. */
  function watchAnew(root: string) {
    unwatch((dir) => nameWithin(root, dir) !== undefined);
    all = true;
  }

  function watchFolder(dir: string) {
    const watcher = watch(dir, { recursive }, (event, name) => {
      const path = join(dir, name ?? '');
      paths.add(path);
      if (event === 'rename' && watchers.has(path)) watchAnew(path);
      // This is how a folder tells of its own end.
      else if (!name || (event === 'rename' && name === basename(dir))) watchAnew(dir);
      schedule(QUIET_TIME);
    });
    watcher.on('error', () => {
      watchAnew(dir);
      schedule(POLL_INTERVAL);
    });
    watchers.set(dir, watcher);
    // A file may have changed since the compiler read it.
    all = true;
  }

  function resume() {
    const wanted = new Set(recursive ? topmost(folders) : folders);
    unwatch((dir) => !wanted.has(dir));
    for (const dir of wanted) {
      try {
        if (!poll && !watchers.has(dir)) watchFolder(dir);
      } catch (thrown) {
        if (thrown instanceof Error && 'code' in thrown && HARMLESS.includes(String(thrown.code))) continue;
        console.error(`Polling for changes, since ${dir} cannot be watched: ${messageOf(thrown)}`);
        poll = true;
        unwatch(() => true);
      }
    }
    state = 'idle';
    if (poll) schedule(POLL_INTERVAL);
    else if (all || paths.size > 0) schedule(QUIET_TIME);
  }

  async function flush() {
    const params = { paths: [...paths], all: all || poll };
    [state, all, deadline] = ['refreshing', false, Infinity];
    paths.clear();
    folders = (await refresh(params)) ?? folders;
    if (state === 'refreshing') resume();
  }

  resume();
  return () => {
    state = 'stopped';
    clearTimeout(timer);
    unwatch(() => true);
  };
}
