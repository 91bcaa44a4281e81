import { useDocsVersions, usePage } from '@octavo/layout';
import type { DocPage, Version } from '@octavo/manifest';

export const useVersions = (id?: string): Version[] => useDocsVersions(id).collection.versions;
export const useLatestVersion = (id?: string): Version => useDocsVersions(id).latest;
export const useActiveVersion = (id?: string): Version | undefined => useDocsVersions(id).active;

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
  const { preferred = null, prefer } = useDocsVersions(id);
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
