// The browser's half of `octavo dev`. The other half is ../dev/live-site.ts.
import { loaders as firstLoaders } from 'octavo:body-modules';
import { app, pages, translatedPages } from 'octavo:site';
import { startPreview } from '@octavo/layout/client';
import { showErrors } from './errors-overlay.ts';

let loaders = firstLoaders;
const loadModule = (specifier: string) =>
  loaders[specifier]?.() ?? Promise.reject(new Error(`The preview lacks ${specifier}.`));
const started = startPreview({ app, pages, translatedPages, loadModule });
const refresh = async () => (await started).refresh();

if (import.meta.hot) {
  import.meta.hot.accept('octavo:body-modules', (table) => {
    loaders = table?.loaders ?? loaders;
    refresh();
  });
  import.meta.hot.on('octavo:refresh', refresh);
  import.meta.hot.on('octavo:errors', showErrors);
  // The site may have changed while this page was loading.
  import.meta.hot.send('octavo:hello', { reloads: Number(document.head.dataset.reloads) });
}
