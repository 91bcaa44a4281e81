import type { SharedFiles, Site } from '@octavo/manifest';

/** The folders of the bundle, and of the images that pages use. */
const GENERATED = /^(_octavo\/app|assets)\//;
const EXTENSION = /\.[a-z\d]*[a-z][a-z\d]*$/i;

/** Tells whether an address below the base URL is that of a file which another locale serves. */
function isShared(relative: string, { static: names = [], withPages = [] }: SharedFiles) {
  const path = relative.replace(/[?#].*/s, '');
  const [top] = path.split('/');
  const isAmong = (list: string[]) => list.some((name) => name === top || encodeURI(name) === top);
  const isFile = EXTENSION.test(path);
  return isAmong(names) ? isFile || !isAmong(withPages) : isFile && GENERATED.test(path);
}

/** Puts the base URL before an address of the site. Unless forced, it leaves alone one that it has given out before. */
export function withBaseUrl({ baseUrl, url: origin, locales, shared }: Site, url: string, force = false): string {
  const below = (base: string) => (!force && `${url}/`.startsWith(base) ? url.slice(base.length) : undefined);
  const relative = below(baseUrl) ?? url.replace(/^\//, '');
  for (const path of shared ? [below(shared.baseUrl), relative] : []) {
    if (path && shared && isShared(path, shared)) return shared.baseUrl + path;
  }
  const inOtherLocale = locales.some(
    ({ url: other, baseUrl: base }) =>
      base && other === origin && !baseUrl.startsWith(base) && below(base) !== undefined,
  );
  return inOtherLocale ? url : baseUrl + relative;
}
