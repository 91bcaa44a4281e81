import type { Collection, RedirectPage, Site, Version } from '@octavo/manifest';
import type { ShownPage } from './app.ts';
import { decode, matchesPath } from './paths.ts';

export interface Versions {
  collection: Collection;
  /** The version of the shown page, if that is in this collection. */
  active?: Version;
  /** The version that the reader last chose. */
  preferred?: Version;
  latest: Version;
  /** The version that links should lead to: the active, else the preferred, else the latest. */
  current: Version;
}

export const preferredVersionKey = (collection: string): string => `docs-preferred-version-${collection}`;

export const docsTag = (collection: string, version: string): string => `docs-${collection}-${version}`;

export function versionsOf(collection: Collection, page: ShownPage, preferredName: string | null): Versions {
  const named = (name: string | null) => collection.versions.find((version) => version.name === name);
  const active = 'collection' in page && page.collection === collection.id ? named(page.version) : undefined;
  const preferred = named(preferredName);
  const latest = collection.versions.find((version) => version.isLast) ?? collection.versions[0];
  if (!latest) throw new Error(`The docs collection "${collection.id}" has no version.`);
  return { collection, active, preferred, latest, current: active ?? preferred ?? latest };
}

export type Redirect = Pick<RedirectPage, 'path' | 'to'>;

/** The docs collection whose latest version the home page redirects to. Such a redirect keeps to the reader's version. */
export function collectionAtHome(site: Site, redirect: Redirect): Collection | undefined {
  if (!matchesPath(redirect.path, site.baseUrl, true)) return undefined;
  const isTarget = ({ isLast, mainPath }: Version) =>
    isLast && matchesPath(decode(redirect.to), decode(mainPath), true);
  return site.collections.find(({ versions }) => versions.some(isTarget));
}
