/** In milliseconds. A browser would wait for a script for ever. */
const TIMEOUT = 10_000;

function inTime<T>(loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The code of search did not arrive in time.')), TIMEOUT);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Returns a function that loads a module once, and tries again after a failure. A browser may remember a failed
 * `import()` for good, so the next try is at a new URL for the file that its message names.
 */
export function lazy<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  let failedFile: string | undefined;
  const reload = (failure: unknown): Promise<Module> =>
    failedFile ? import(/* @vite-ignore */ `${failedFile}?retry=${Date.now()}`) : Promise.reject(failure);
  return () =>
    (loading ??= inTime(load().catch(reload)).catch((failure) => {
      loading = undefined;
      failedFile ??= /module: (\S+)$/.exec(String(failure))?.[1];
      throw failure;
    }));
}
