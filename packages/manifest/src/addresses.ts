import type { Site } from './generated.ts';

/** The folder below the base URL from which a built site serves its manifest. */
export const DATA_DIR = '_octavo';

function belowBase(baseUrl: string, path: string): string {
  const folder = `${path}/`;
  return (folder.startsWith(baseUrl) ? folder.slice(baseUrl.length) : folder).replace(/^\/+|\/+$/g, '');
}

/** The address in the manifest of the page at a path that is not percent-encoded. A trailing slash makes no difference. */
export function pageFile(baseUrl: string, path: string): string {
  const relative = belowBase(baseUrl, path);
  return relative ? `pages/${relative}.json` : 'pages.json';
}

/** The file in a built site that holds the HTML of a route. */
export function htmlFile(site: Pick<Site, 'baseUrl' | 'trailingSlash'>, path: string): string {
  const relative = belowBase(site.baseUrl, path);
  if (!relative) return 'index.html';
  if (/\.html?$/i.test(path)) return relative;
  return site.trailingSlash === false ? `${relative}.html` : `${relative}/index.html`;
}

/** The URL at which a built site serves a file of its manifest. */
export function dataUrl(baseUrl: string, file: string): string {
  return `${baseUrl}${DATA_DIR}/${file.split('/').map(encodeURIComponent).join('/')}`;
}

/** Spells a page's `path` as the manifest's links to it are spelled. */
export const hrefOf = (path: string): string => path.replace(/%(?=[\da-f]{2})/gi, '%25');

/** Percent-encodes what a URL cannot hold, and leaves alone what is encoded already. Other sites' addresses stay as they are. */
export function encodeHref(href: string): string {
  // Most have nothing to encode, which the first pattern tells quickly.
  if (/^[\w/.#-]*$/.test(href) || /^([a-z][a-z\d+.-]*:|\/\/)/i.test(href)) return href;
  return href.replace(/%(?![\da-f]{2})|[ "<>`{|}^]|[^\0-\x7f\p{Surrogate}]+/giu, encodeURIComponent);
}
