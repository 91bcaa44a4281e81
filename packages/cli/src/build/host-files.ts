import { BUNDLE_DIR, NOT_FOUND_FILE, POLICY_FILE } from '../built-site.ts';
import type { SiteRenderer } from './render.ts';

/** Makes the files that a host looks for, by name. A static file of the same name takes the place of any. */
export const hostFiles: Record<string, (renderer: SiteRenderer) => string | Promise<string>> = {
  [NOT_FOUND_FILE]: (renderer) => renderer.renderNotFound(),
  [POLICY_FILE]: async (renderer) => `${await renderer.policy()}\n`,
  // Without it, GitHub Pages leaves out folders whose names start with an underscore.
  '.nojekyll': () => '',
  async _headers({ site, policy }) {
    const base = encodeURI(site.baseUrl);
    // Not assets/, which static files share with the hashed copies of images.
    const caching = `${base}${BUNDLE_DIR}/*\n  Cache-Control: public, max-age=31536000, immutable\n`;
    return site.contentSecurityPolicy
      ? `${base}*\n  Content-Security-Policy: ${await policy()}\n\n${caching}`
      : caching;
  },
};
