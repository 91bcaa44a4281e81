// What a built site holds besides its manifest and its pages.
import { DATA_DIR, ownLocale, type Site } from '@octavo/manifest';

/** Every file in this folder has a hash of its content in its name. */
export const BUNDLE_DIR: string = `${DATA_DIR}/app`;
export const POLICY_FILE: string = `${DATA_DIR}/content-security-policy.txt`;
export const NOT_FOUND_FILE = '404.html';

/** Where a locale lies in the built site. It is empty, or ends in a slash. */
export const folderOf = (site: Site): string => ownLocale(site).folder ?? '';

/** The path at which the top of the built site is served, given a locale that lies in it as its base URL says. */
export const topUrlOf = (site: Site): string => site.baseUrl.slice(0, site.baseUrl.length - folderOf(site).length);
