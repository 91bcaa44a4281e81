import { dataUrl } from '@octavo/manifest';

/** Keeps the latest `limit` promises by key. One that fails is dropped, so that the next call tries again. */
export function promiseCache<T>(limit: number): (key: string, make: () => Promise<T>) => Promise<T> {
  const promises = new Map<string, Promise<T>>();
  return (key, make) => {
    const promise =
      promises.get(key) ??
      make().catch((error) => {
        promises.delete(key);
        throw error;
      });
    promises.delete(key);
    promises.set(key, promise);
    for (const oldest of promises.keys()) {
      if (promises.size <= limit) break;
      promises.delete(oldest);
    }
    return promise;
  };
}

const TIMEOUT = 20_000;

/** Fetches a file of the manifest. What a host sends in place of a missing file is no JSON, so that fails too. */
export async function fetchJson<T>(baseUrl: string, file: string, cache?: RequestCache): Promise<T> {
  const response = await fetch(dataUrl(baseUrl, file), { cache, signal: AbortSignal.timeout(TIMEOUT) });
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}.`);
  return response.json();
}
