import { LOAD_TIMEOUT, translate } from '@octavo/manifest';

/** Code is larger than a page's data, so it gets longer. */
const MODULE_TIMEOUT = 2 * LOAD_TIMEOUT;

/** `import()` cannot be aborted, so a module that took too long may still arrive. */
export class SlowModuleError extends Error {
  declare arrival: Promise<unknown>;
}

const failedStyleSheets = /* @__PURE__ */ new Set<HTMLLinkElement>();

function noteStyleSheet({ target }: Event) {
  if (target instanceof HTMLLinkElement && target.rel === 'stylesheet' && target.href.startsWith(location.origin)) {
    failedStyleSheets.add(target);
  }
}

/** Vite asks for a module's style sheet only once. */
function reloadStyleSheet(link: HTMLLinkElement) {
  failedStyleSheets.delete(link);
  return new Promise((onload, reject) => {
    const onerror = () =>
      reject(new Error(translate('octavo.error.file', 'Could not load {url}.', { url: link.href })));
    link.replaceWith(Object.assign(link.cloneNode(), { onload, onerror }));
  });
}

/** Browsers and Vite report a file that did not arrive in English. What a module itself throws is left as it is. */
function inReadersLanguage(thrown: unknown) {
  const url = /(?:dynamically imported module:|preload CSS for) (\S+)/.exec(String(thrown))?.[1];
  return url ? new Error(translate('octavo.error.file', 'Could not load {url}.', { url })) : thrown;
}

/** Loads a module, or rejects once that has taken too long. */
export function importModule<Module>(load: () => Promise<Module>, timeout: number = MODULE_TIMEOUT): Promise<Module> {
  addEventListener('error', noteStyleSheet, true);
  return new Promise((resolve, reject) => {
    const arrival = load();
    const message = translate(
      'octavo.error.scriptTimeout',
      'Could not load a script: the server did not answer in time.',
    );
    const error = Object.assign(new SlowModuleError(message), { arrival });
    const timer = setTimeout(reject, timeout, error);
    arrival.then(resolve, (thrown) => reject(inReadersLanguage(thrown))).then(() => clearTimeout(timer));
  });
}

/** Whether one of the site's files was asked for, and the network or the server failed. */
const isOutage = (entry: PerformanceEntry) => {
  const { name, responseStatus } = entry as PerformanceResourceTiming;
  return name.startsWith(location.origin) && (responseStatus === 0 || responseStatus >= 500);
};

/**
 * Loads a module again, for a reader who pressed Retry. Only a new document helps if a deployment has removed the file,
 * its first request still hangs, or the browser is an older one that remembers a failed `import()`.
 */
export async function reimport<Module>(load: () => Promise<Module>, failure: Error): Promise<Module> {
  const requests: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => requests.push(...list.getEntries()));
  observer.observe({ type: 'resource' });
  try {
    const withStyles = () => Promise.all([...failedStyleSheets].map(reloadStyleSheet)).then(load);
    return await importModule(withStyles, failure instanceof SlowModuleError ? 1000 : undefined);
  } catch (again) {
    // Offline, a reload would put the browser's error page in the place of a readable one.
    const signal = AbortSignal.timeout(LOAD_TIMEOUT);
    const answer = await fetch(location.href, { method: 'HEAD', cache: 'no-store', signal }).catch(() => undefined);
    if (answer && answer.status < 500 && ![...requests, ...observer.takeRecords()].some(isOutage)) location.reload();
    throw again;
  } finally {
    observer.disconnect();
  }
}
