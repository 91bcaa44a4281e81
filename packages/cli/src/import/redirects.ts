import { type Data, isData, listOf, type Settings } from './settings.ts';

/** What the redirects plugin asks for. It can be worked out only once the new site's routes are known. */
export interface RedirectRules {
  written: Data[];
  create: unknown;
  fromExtensions: unknown[];
  toExtensions: unknown[];
}

export function takeRedirectRules(options: Settings): RedirectRules {
  return {
    written: listOf(options.data('redirects')).filter(isData),
    create: options.take('createRedirects'),
    fromExtensions: listOf(options.take('fromExtensions')),
    toExtensions: listOf(options.take('toExtensions')),
  };
}

const withoutSlash = (path: string) => path.replace(/\/$/, '');

function oldPathsOf(path: string, { create, fromExtensions, toExtensions }: RedirectRules): unknown[] {
  const has = (extension: unknown) => path.endsWith(`.${extension}`);
  const takesExtension = path !== '/' && !fromExtensions.some(has);
  return [
    ...(takesExtension ? fromExtensions.map((extension) => `${withoutSlash(path)}.${extension}`) : []),
    ...toExtensions.filter(has).map((extension) => path.slice(0, -`.${extension}`.length)),
    ...(typeof create === 'function' ? listOf(create(path)) : []),
  ];
}

/**
 * Lists the redirects of a site with these paths, which lack the base URL. As in Docusaurus, an old
 * path is left out if a page or an earlier redirect has it.
 */
export function listRedirects(rules: RedirectRules, paths: string[], trailingSlash: unknown): Data[] {
  // With trailingSlash false, the page /a is stored as a.html, and so serves /a.html too.
  const fileOf = (path: string) =>
    trailingSlash === false ? withoutSlash(path).replace(/\.html$/, '') : withoutSlash(path);
  const taken = new Set([...paths, '/404.html'].map(fileOf));
  const isFree = (path: string) => !taken.has(fileOf(path)) && taken.add(fileOf(path));
  return [...rules.written, ...paths.map((to) => ({ from: oldPathsOf(to, rules), to }))].flatMap(({ from, to }) => {
    const free = listOf(from).map(String).filter(isFree);
    return free.length > 0 ? [{ from: Array.isArray(from) ? free : from, to }] : [];
  });
}
