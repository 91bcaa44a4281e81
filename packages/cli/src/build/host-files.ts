// The files that a host looks for. A static file of the same name takes the place of any.
import type { Site } from '@octavo/manifest';
import { BUNDLE_DIR, folderOf, NOT_FOUND_FILE, POLICY_FILE, topUrlOf } from '../built-site.ts';
import type { HostFile, SiteRenderer } from './render.ts';

/** `url` is the path at which the file's folder is served. */
type Maker = (renderer: SiteRenderer, url: string) => string | Promise<string>;

const makers: Record<string, Maker> = {
  [NOT_FOUND_FILE]: (renderer) => renderer.renderNotFound(),
  [POLICY_FILE]: async (renderer) => `${await renderer.policy()}\n`,
  'index.html': (renderer, url) => renderer.renderRedirect(url, renderer.site.baseUrl),
  // Without it, GitHub Pages leaves out folders whose names start with an underscore.
  '.nojekyll': () => '',
  async _headers({ site, policy }, url) {
    // Not assets/, which static files share with the hashed copies of images.
    const caching = `${encodeURI(site.baseUrl)}${BUNDLE_DIR}/*\n  Cache-Control: public, max-age=31536000, immutable\n`;
    return site.contentSecurityPolicy
      ? `${encodeURI(url)}*\n  Content-Security-Policy: ${await policy()}\n\n${caching}`
      : caching;
  },
};

/** Hosts read these only at the top of what is uploaded. */
const SETTINGS = ['.nojekyll', '_headers'];

export const makeHostFile = ({ name, url }: HostFile, renderer: SiteRenderer): string | Promise<string> =>
  makers[name]?.(renderer, url) ?? '';

/** Lists the host files of a build's locales. */
export function hostFilesOf(sites: Site[]): HostFile[] {
  const filesIn = (folder: string, url: string, { locale }: Site, names: string[]) =>
    names.map((name) => ({ file: folder + name, name, url, locale }));
  return sites.flatMap((site, index) => {
    const own = filesIn(folderOf(site), site.baseUrl, site, [NOT_FOUND_FILE, POLICY_FILE]);
    if (site.shared) return own;
    if (index > 0) return [...own, ...filesIn(folderOf(site), site.baseUrl, site, SETTINGS)];
    const top = topUrlOf(site);
    // A locale that is not built keeps its place, since another build may be uploaded there.
    const isTaken =
      top === site.baseUrl || site.locales.some(({ url, baseUrl }) => url === site.url && baseUrl === top);
    return [...own, ...filesIn('', top, site, isTaken ? SETTINGS : [...SETTINGS, NOT_FOUND_FILE, 'index.html'])];
  });
}
