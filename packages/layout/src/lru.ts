/** Returns what `cache` holds under `key`, making it if need be. Only the `limit` entries last used are kept. */
export function remember<Value>(cache: Map<string, Value>, limit: number, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.delete(key);
  cache.set(key, value);
  for (const oldest of cache.keys()) {
    if (cache.size <= limit) break;
    cache.delete(oldest);
  }
  return value;
}
