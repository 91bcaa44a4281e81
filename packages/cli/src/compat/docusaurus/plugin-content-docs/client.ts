import { useDocsVersions, usePage, useSite } from '@octavo/layout';
import type { DocPage, Version } from '@octavo/manifest';

/** Without an id, these hooks mean the default collection on every page. */
function useCollection(id?: string) {
  const { collections } = useSite();
  return useDocsVersions(id ?? collections.find((collection) => collection.id === 'default')?.id);
}

export const useVersions = (id?: string): Version[] => useCollection(id).collection.versions;
export const useLatestVersion = (id?: string): Version => useCollection(id).latest;
export const useActiveVersion = (id?: string): Version | undefined => useCollection(id).active;

export function useActiveDocContext(id?: string): { activeVersion: Version | undefined } {
  return { activeVersion: useActiveVersion(id) };
}

export function useDocsVersion(): Version & { version: string; pluginId: string } {
  const { current, collection } = useDocsVersions();
  return { ...current, version: current.name, pluginId: collection.id };
}

export function useDocsPreferredVersion(id?: string): {
  preferredVersion: Version | null;
  savePreferredVersionName: (name: string) => void;
} {
  const { preferred = null, prefer } = useCollection(id);
  return { preferredVersion: preferred, savePreferredVersionName: prefer };
}

interface Doc {
  metadata: DocPage & { permalink: string };
  frontMatter: NonNullable<DocPage['frontMatter']>;
  toc: NonNullable<DocPage['toc']>;
}

export function useDoc(): Doc {
  const page = usePage();
  if (page.kind !== 'doc') throw new Error('useDoc() works only on the page of a doc.');
  const { frontMatter = {}, toc = [] } = page;
  return { metadata: { ...page, frontMatter, permalink: page.path }, frontMatter, toc };
}
