// Locales may serve one bundle from several base URLs, so it is made with a placeholder, which each copy fills in.
import type { Site } from '@octavo/manifest';
import type { BundleAssets } from './assets.ts';
import type { Bundle } from './result.ts';

export const BASE_PLACEHOLDER = '/octavo-base-url-c41d7e/';

/** The base URL that the bundler is given. */
export const bundlerBaseOf = (site: Site): string => (site.locales.length > 1 ? BASE_PLACEHOLDER : site.baseUrl);

/** The base URL from which a locale loads the bundle. */
export const servingBaseOf = (site: Site): string => site.shared?.baseUrl ?? site.baseUrl;

function fillIn(text: string, site: Site) {
  // It stands in strings, and in url() without quotes.
  const base = encodeURI(servingBaseOf(site)).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return text.replaceAll(BASE_PLACEHOLDER, () => base);
}

/** A bundle's files as a locale needs them. */
export function filesFor(site: Site, files: Bundle['clientFiles']): [name: string, content: string | Uint8Array][] {
  return [...files].map(([name, content]) => [name, typeof content === 'string' ? fillIn(content, site) : content]);
}

export const assetsFor = (site: Site, assets: BundleAssets): BundleAssets =>
  JSON.parse(fillIn(JSON.stringify(assets), site));
