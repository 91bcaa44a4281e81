// What a built site holds besides its manifest and its pages.
import { DATA_DIR } from '@octavo/manifest';

/** Every file in this folder has a hash of its content in its name. */
export const BUNDLE_DIR: string = `${DATA_DIR}/app`;
export const POLICY_FILE: string = `${DATA_DIR}/content-security-policy.txt`;
export const NOT_FOUND_FILE = '404.html';
