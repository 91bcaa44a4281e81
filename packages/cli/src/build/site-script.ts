// A large site file, as many versions or a long navbar make it, is loaded once instead of standing in every page.
import type { Site } from '@octavo/manifest';
import { BUNDLE_DIR, folderOf } from '../built-site.ts';
import { digest } from '../bundle/inputs.ts';

const MOST_INLINED = 4096;

export interface SiteScript {
  /** In the built site. */
  path: string;
  url: string;
  content: string;
}

export function siteScriptOf(site: Site): SiteScript | undefined {
  const json = JSON.stringify(site);
  if (json.length <= MOST_INLINED) return undefined;
  const name = `${BUNDLE_DIR}/settings-${digest(json).slice(0, 8)}.js`;
  const content = `self.octavoSite=JSON.parse(${JSON.stringify(json)})`;
  return { path: folderOf(site) + name, url: encodeURI(site.baseUrl + name), content };
}
