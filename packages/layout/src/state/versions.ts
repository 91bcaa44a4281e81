import { useMemo, useSyncExternalStore } from 'react';
import { usePage, useSite } from '../context.ts';
import { docsTag, preferredVersionKey, type Versions, versionsOf } from '../versions.ts';
import { readStored, subscribeToStorage, useStoredValue, writeStored } from './storage.ts';

export interface DocsVersions extends Versions {
  /** Stores the name of the reader's choice. */
  prefer: (name: string | null) => void;
}

/** The versions of a docs collection: by default the page's own, or else the site's first. */
export function useDocsVersions(collectionId?: string): DocsVersions {
  const { collections } = useSite();
  const page = usePage();
  const id = collectionId ?? ('collection' in page ? page.collection : collections[0]?.id) ?? 'default';
  const [preferredName, prefer] = useStoredValue(preferredVersionKey(id));
  const collection = collections.find((candidate) => candidate.id === id);
  if (!collection) {
    const known = collections.map((candidate) => `"${candidate.id}"`).join(', ') || 'none';
    throw new Error(`This site has no docs collection "${id}". Its collections: ${known}.`);
  }
  return { prefer, ...versionsOf(collection, page, preferredName) };
}

/** The tags that a search from this page should keep to: `default`, and the current version of each collection. */
export function useSearchTags(): string[] {
  const { collections, storageSuffix = '' } = useSite();
  const page = usePage();
  const tagsWith = (read: (key: string) => string | null) =>
    JSON.stringify(
      collections.map((collection) => {
        const { current } = versionsOf(collection, page, read(preferredVersionKey(collection.id) + storageSuffix));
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

/** Returns a function that stores the reader's choice of version in any collection. */
export function usePreferVersion(): (collection: string, version: string) => void {
  const { storageSuffix = '' } = useSite();
  return (collection, version) => writeStored(preferredVersionKey(collection) + storageSuffix, version);
}
