import { useCallback, useContext, useSyncExternalStore } from 'react';
import { RuntimeContext } from '../context.ts';

/** A page that comes back from the back-forward cache has missed the storage events. */
const STORAGE_EVENTS = ['storage', 'pageshow'];

const listeners = /* @__PURE__ */ new Set<() => void>();

/** Takes the place of local storage once that has failed, so that choices hold until the next full load. */
let fallback: Map<string, string | null> | undefined;

function fallBackToMemory(reason: unknown) {
  console.warn('Browser storage is unavailable, so your choices on this site will not be remembered.', reason);
  return new Map<string, string | null>();
}

export function readStored(key: string): string | null {
  try {
    if (!fallback) return localStorage.getItem(key);
  } catch (reason) {
    fallback = fallBackToMemory(reason);
  }
  return fallback.get(key) ?? null;
}

export function writeStored(key: string, value: string | null): void {
  try {
    if (fallback) fallback.set(key, value);
    else if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch (reason) {
    fallback = fallBackToMemory(reason).set(key, value);
  }
  for (const listener of listeners) listener();
}

/** Reports changes made in this tab and in others. */
export function subscribeToStorage(listener: () => void): () => void {
  listeners.add(listener);
  for (const type of STORAGE_EVENTS) addEventListener(type, listener);
  return () => {
    listeners.delete(listener);
    for (const type of STORAGE_EVENTS) removeEventListener(type, listener);
  };
}

/**
 * A value in local storage, shared by every component and tab that uses its key. The site's namespace is added to the
 * key. The value is null until hydration, and always null without a key. It works outside an app too.
 */
export function useStoredValue(key: string | undefined): [value: string | null, set: (value: string | null) => void] {
  const suffix = useContext(RuntimeContext)?.site.storageSuffix ?? '';
  const value = useSyncExternalStore(
    subscribeToStorage,
    () => (key ? readStored(key + suffix) : null),
    () => null,
  );
  const set = useCallback(
    (next: string | null) => {
      if (key) writeStored(key + suffix, next);
    },
    [key, suffix],
  );
  return [value, set];
}
