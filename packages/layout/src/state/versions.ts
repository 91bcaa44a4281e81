import type { Collection, Version } from '@octavo/manifest';
import { useMemo, useSyncExternalStore } from 'react';
import type { ShownPage } from '../app.ts';
import { usePage, useSite } from '../context.ts';
import { readStored, subscribeToStorage, useStoredValue } from './storage.ts';

export interface DocsVersions {
  collection: Collection;
  /** The version of the page on show, if that is in this collection. */
  active?: Version;
  /** The version that the reader last chose. */
  preferred?: Version;
  latest: Version;
  /** The version that links should lead to: the active, else the preferred, else the latest. */
  current: Version;
  /** Stores the name of the reader's choice. */
  prefer: (name: string | null) => void;
}

const storageKey = (collection: string) => `docs-preferred-version-${collection}`;

export const docsTag = (collection: string, version: string): string => `docs-${collection}-${version}`;

function versionsOf(collection: Collection, page: ShownPage, preferredName: string | null) {
  const named = (name: string | null) => collection.versions.find((version) => version.name === name);
  const active = 'collection' in page && page.collection === collection.id ? named(page.version) : undefined;
  const preferred = named(preferredName);
  const latest = collection.versions.find((version) => version.isLast) ?? collection.versions[0];
  if (!latest) throw new Error(`The docs collection "${collection.id}" has no version.`);
  return { collection, active, preferred, latest, current: active ?? preferred ?? latest };
}

/** The versions of a docs collection: by default the page's own, or else the site's first. */
export function useDocsVersions(collectionId?: string): DocsVersions {
  const { collections } = useSite();
  const page = usePage();
  const id = collectionId ?? ('collection' in page ? page.collection : collections[0]?.id) ?? 'default';
  const [preferredName, prefer] = useStoredValue(storageKey(id));
  const collection = collections.find((candidate) => candidate.id === id);
  if (!collection) {
    const known = collections.map((candidate) => `"${candidate.id}"`).join(', ') || 'none';
    throw new Error(`This site has no docs collection "${id}". Its collections: ${known}.`);
  }
  return { ...versionsOf(collection, page, preferredName), prefer };
}

/** The tags that a search from this page should keep to: `default`, and the current version of each collection. */
export function useSearchTags(): string[] {
  const { collections, storageSuffix = '' } = useSite();
  const page = usePage();
  const tagsWith = (read: (key: string) => string | null) =>
    JSON.stringify(
      collections.map((collection) => {
        const { current } = versionsOf(collection, page, read(storageKey(collection.id) + storageSuffix));
        return docsTag(collection.id, current.name);
      }),
    );
  const json = useSyncExternalStore(
    subscribeToStorage,
    () => tagsWith(readStored),
    () => tagsWith(() => null),
  );
  return useMemo(() => ['default', ...JSON.parse(json)], [json]);
}
