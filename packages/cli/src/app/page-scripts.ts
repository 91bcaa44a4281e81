// The browser's half of ../bundle/page-scripts.ts.
import type { ModuleLoader } from '@octavo/layout/client';
import { translate } from '@octavo/manifest';
import { pageScriptFile, pageScriptId } from './page-script-names.ts';

function loadStyleSheet(href: string) {
  if ([...document.querySelectorAll('link[rel=stylesheet]')].some((link) => link.getAttribute('href') === href)) return;
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(translate('octavo.error.file', 'Could not load {url}.', { url: href })));
    document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
  });
}

async function load(file: string) {
  const module: { $styles: string[] } = await import(/* @vite-ignore */ file);
  await Promise.all(module.$styles.map(loadStyleSheet));
  return module;
}

/** Adds a loader for each page's script. `_table` is never called: it only has the bundler make their chunks. */
export function withPageScripts(
  loaders: Record<string, ModuleLoader>,
  key: string,
  _table: ModuleLoader,
): Record<string, ModuleLoader> {
  return new Proxy(loaders, {
    get(known, specifier: string) {
      const id = pageScriptId(specifier);
      return id ? () => load(`./${pageScriptFile(id, key)}`) : known[specifier];
    },
  });
}
