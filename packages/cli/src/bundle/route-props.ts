// Docusaurus passes a React page the site's configuration and its address. A page that may want them gets them here.
import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import type { SiteFolder } from './site-folder.ts';

/** Starts the specifier of the module that does that. The name of the page's file follows. */
export const WITH_ROUTE_PROPS = 'route-props:';

const MAY_TAKE_PROPS = /[{,.]\s*(config|location|history|route|match)\b|\.\.\.props\b|\{\s*default\s*\}\s*from/;

export function takesRouteProps(folder: SiteFolder, name: string): boolean {
  const file = folder.file(name);
  return existsSync(file) && MAY_TAKE_PROPS.test(readFileSync(file, 'utf8'));
}

export function routeProps(folder: SiteFolder): Plugin {
  const quote = JSON.stringify;
  return {
    name: 'octavo:route-props',
    enforce: 'pre',
    // With this ending, no other plugin takes the module for TypeScript or JSX.
    resolveId: { filter: { id: /^route-props:/ }, handler: (specifier) => `\0${specifier}.mjs` },
    load: {
      filter: { id: /^\0route-props:/ },
      handler: (id) => `import { withRouteProps } from ${quote(withSlashes(ownFile('compat/route-props.js')))};
import * as page from ${quote(folder.file(id.slice(WITH_ROUTE_PROPS.length + 1, -'.mjs'.length)))};
export default withRouteProps(page);`,
    },
  };
}
