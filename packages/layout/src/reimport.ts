import { toError } from './errors.ts';

/** Chromium, Firefox and Vite end their messages with the file that failed. Safari names none. */
const FAILED_FILE = /(?:module:|CSS for) (\S+)$/;

const failedFile = (failure: unknown) => FAILED_FILE.exec(toError(failure).message)?.[1];

function loadStyleSheet(href: string) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`Unable to load CSS for ${href}`));
    document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
  });
}

/**
 * Loads a module again after `failure`, for a reader who asked for that. Browsers may remember a failed `import()` for
 * as long as the document lives, so this goes on to a new URL for the same file, and at last to a new document.
 */
export async function reimport<Module extends object>(load: () => Promise<Module>, failure: Error): Promise<Module> {
  // Vite asks for a module's style sheet only once.
  const sheet = failedFile(failure);
  if (sheet?.endsWith('.css')) await loadStyleSheet(sheet);
  try {
    return await load();
  } catch (again) {
    const file = failedFile(again);
    if (file?.endsWith('.css')) throw again;
    const module = file && (await import(/* @vite-ignore */ `${file}?retry=${Date.now()}`).catch(() => undefined));
    if (module && 'default' in module) return module;
    // One of its imports failed, or a deployment removed it. A reload mends both, but only if the server answers.
    const answer = await fetch(file ?? location.href, { cache: 'no-store' }).catch(() => undefined);
    if (answer?.ok || answer?.status === 404) location.reload();
    throw again;
  }
}
