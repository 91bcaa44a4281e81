/**
 * Returns a function that loads a module's default export once, and tries again after a failure. A browser may
 * remember a failed `import()` for good, so the next try is at a new URL for the file that its message names.
 */
export function lazy<T>(load: () => Promise<{ default: T }>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  let failedFile: string | undefined;
  const reload = (failure: unknown): Promise<{ default: T }> =>
    failedFile ? import(/* @vite-ignore */ `${failedFile}?retry=${Date.now()}`) : Promise.reject(failure);
  return () =>
    (loading ??= load()
      .catch(reload)
      .then(
        (module) => module.default,
        (failure) => {
          loading = undefined;
          failedFile ??= /module: (\S+)$/.exec(String(failure))?.[1];
          throw failure;
        },
      ));
}
