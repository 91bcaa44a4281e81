import { app, pages, translatedPages } from 'octavo:site';
import type { Bundle } from '@octavo/layout/client';

export const bundle: Bundle = {
  app,
  pages,
  translatedPages,
  // The table is a chunk of its own, so that the main one does not grow with the site.
  async loadModule(specifier) {
    const load = (await import('octavo:body-modules')).loaders[specifier];
    if (!load) throw new Error(`The bundle lacks ${specifier}.`);
    return load();
  },
};
