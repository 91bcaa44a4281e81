import { useDocsVersions, usePage, useSidebar, useSite } from '@octavo/layout';
import { type DocEntry, hrefOf, type SidebarItem, type Version } from '@octavo/manifest';
import { useMemo } from 'react';
import { type GlobalCollection, type GlobalVersion, globalCollection, globalCollections } from '../../docs-data.ts';
import { type Content, docOf } from '../../metadata.ts';

/** Without an id, these hooks mean the default collection on every page. */
function useCollection(id?: string) {
  const site = useSite();
  const state = useDocsVersions(id ?? site.collections.find((collection) => collection.id === 'default')?.id);
  const data = globalCollection(site, state.collection);
  const find = (version?: Version) => data.versions.find(({ name }) => name === version?.name);
  const [active, preferred, latest] = [state.active, state.preferred, state.latest].map(find);
  return { data, active, preferred, latest: latest as GlobalVersion, prefer: state.prefer };
}

export const useAllDocsData = (): Record<string, GlobalCollection> => globalCollections(useSite());
export const useDocsData = (id?: string): GlobalCollection => useCollection(id).data;
export const useVersions = (id?: string): GlobalVersion[] => useCollection(id).data.versions;
export const useLatestVersion = (id?: string): GlobalVersion => useCollection(id).latest;
export const useActiveVersion = (id?: string): GlobalVersion | undefined => useCollection(id).active;

export function useDocsVersionCandidates(id?: string): GlobalVersion[] {
  const { active, preferred, latest } = useCollection(id);
  return [...new Set([active, preferred, latest])].filter((version) => version !== undefined);
}

interface ActivePlugin {
  pluginId: string;
  pluginData: GlobalCollection;
}

export function useActivePlugin(): ActivePlugin | undefined {
  const page = usePage();
  const all = useAllDocsData();
  if (!('collection' in page)) return undefined;
  return { pluginId: page.collection, pluginData: all[page.collection] as GlobalCollection };
}

export function useActivePluginAndVersion(): { activePlugin: ActivePlugin; activeVersion?: GlobalVersion } | undefined {
  const page = usePage();
  const activePlugin = useActivePlugin();
  const activeVersion = activePlugin?.pluginData.versions.find(
    ({ name }) => 'version' in page && page.version === name,
  );
  return activePlugin && { activePlugin, activeVersion };
}

interface ActiveDocContext {
  activeVersion?: GlobalVersion;
  activeDoc?: DocEntry;
  alternateDocVersions: Record<string, DocEntry>;
}

export function useActiveDocContext(id?: string): ActiveDocContext {
  const page = usePage();
  const activeVersion = useActiveVersion(id);
  if (!activeVersion || page.kind !== 'doc') return { activeVersion, alternateDocVersions: {} };
  const paths = Object.entries({ ...page.alternates, [page.version]: page.path });
  return {
    activeVersion,
    activeDoc: { id: page.id, path: page.path, sidebar: page.sidebar?.name },
    alternateDocVersions: Object.fromEntries(paths.map(([name, path]) => [name, { id: page.id, path }])),
  };
}

export function useDocVersionSuggestions(id?: string): {
  latestVersionSuggestion: GlobalVersion;
  latestDocSuggestion?: DocEntry;
} {
  const latest = useLatestVersion(id);
  return {
    latestVersionSuggestion: latest,
    latestDocSuggestion: useActiveDocContext(id).alternateDocVersions[latest.name],
  };
}

/** Gives null for an id that no listed doc has: that of a draft, for one. */
export function useLayoutDoc(docId: string, id?: string): DocEntry | null {
  const docs = useDocsVersionCandidates(id).flatMap((version) => version.docs);
  return docs.find((doc) => doc.id === docId) ?? null;
}

export function useLayoutDocsSidebar(name: string, id?: string): GlobalVersion['sidebars'][string] {
  const found = useDocsVersionCandidates(id).find(({ sidebars }) => sidebars[name])?.sidebars[name];
  if (!found) throw new Error(`useLayoutDocsSidebar() finds no sidebar "${name}".`);
  return found;
}

export function useDocsVersion(): Version & { version: string; pluginId: string } {
  const { current, collection } = useDocsVersions();
  return { ...current, version: current.name, pluginId: collection.id };
}

export function useDocsPreferredVersion(id?: string): {
  preferredVersion: GlobalVersion | null;
  savePreferredVersionName: (name: string) => void;
} {
  const { preferred = null, prefer } = useCollection(id);
  return { preferredVersion: preferred, savePreferredVersionName: prefer };
}

export function useDoc(): Content {
  const [page, site] = [usePage(), useSite()];
  return useMemo(() => docOf(page, site), [page, site]);
}

type Item = Exclude<SidebarItem, { type: 'chunk' }> & { docId?: string };
type Category = Extract<Item, { type: 'category' }>;

function toItems(items: SidebarItem[], ids: Map<string, string>): Item[] {
  return items.flatMap((item): Item | [] => {
    if (item.type === 'category') return { ...item, items: toItems(item.items, ids) };
    if (item.type === 'link') return { ...item, docId: ids.get(item.href) };
    return item.type === 'chunk' ? [] : item;
  });
}

/** Of a sidebar that comes in chunks, it has the rows that are loaded. */
export function useDocsSidebar(): { name: string; items: Item[] } | null {
  const sidebar = useSidebar();
  const docs = useActivePluginAndVersion()?.activeVersion?.docs;
  return useMemo(() => {
    const ids = new Map(docs?.map(({ id, path }) => [hrefOf(path), id]));
    return sidebar ? { name: sidebar.name, items: toItems(sidebar.items, ids) } : null;
  }, [sidebar, docs]);
}

function categoryOf(href: string, items: SidebarItem[], outer?: Category): Category | undefined {
  for (const item of items) {
    if ('href' in item && item.href === href) return item.type === 'category' ? item : outer;
    const found = item.type === 'category' && categoryOf(href, item.items, item);
    if (found) return found;
  }
  return undefined;
}

export function useCurrentSidebarCategory(): Category {
  const category = categoryOf(hrefOf(usePage().path), useDocsSidebar()?.items ?? []);
  if (!category) throw new Error('useCurrentSidebarCategory() works only on a page within a category of its sidebar.');
  return category;
}

export function findFirstSidebarItemLink(item: SidebarItem): string | undefined {
  if (item.type === 'html') return undefined;
  return item.href ?? (item.type === 'category' ? item.items.map(findFirstSidebarItemLink).find(Boolean) : undefined);
}

export const filterDocCardListItems = (items: SidebarItem[]): SidebarItem[] => items.filter(findFirstSidebarItemLink);
