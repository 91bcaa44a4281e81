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
