import { resolve } from 'node:path';
import { withSlashes } from '../paths.ts';
import { isObject } from './instance.ts';

const quote = JSON.stringify;

/** Makes a relative path absolute, since the module that will import it lies in no folder. */
export const specifierFrom = (dir: string, name: string): string =>
  withSlashes(name.startsWith('.') ? resolve(dir, name) : name);

/** Reads what `addRoute` is given. Returns the path below the base URL, and the source of the page's module. */
export function readRoute(route: unknown, siteDir: string, baseUrl: string): { path: string; source: string } {
  if (!isObject(route) || typeof route.path !== 'string' || typeof route.component !== 'string') {
    throw new Error('a route needs a path and a component, both as strings');
  }
  const { path, component, exact, routes, props = {}, modules = {} } = route;
  if (/(^|\/):|\*/.test(path) || (Array.isArray(routes) && routes.length > 0)) {
    throw new Error(`the route ${path} has parameters or nested routes. Add one route for each page`);
  }
  const imports: string[] = [];
  function sourceOf(given: unknown): string {
    if (typeof given === 'string') return `m${imports.push(specifierFrom(siteDir, given)) - 1}`;
    if (Array.isArray(given)) return `[${given.map(sourceOf)}]`;
    if (!isObject(given)) throw new Error(`the modules of the route ${path} must be specifiers, not ${given}`);
    if (given.__import) return sourceOf(given.path);
    return `{${Object.entries(given).map(([name, inner]) => `${quote(name)}: ${sourceOf(inner)}`)}}`;
  }
  const [page, imported] = [sourceOf(component), sourceOf(modules)];
  const source = `import { createElement } from 'react';
${imports.map((specifier, index) => `import m${index} from ${quote(specifier)};`).join('\n')}
const props = { ...JSON.parse(${quote(quote({ route: { path, exact }, ...Object(props) }))}), ...${imported} };
export default function Route() { return createElement(${page}, props); }
`;
  return { path: `${path}/`.startsWith(baseUrl) ? `/${path.slice(baseUrl.length)}` : path, source };
}
