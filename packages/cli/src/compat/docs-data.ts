// The docs of a site as Docusaurus's global data lists them.
import docsByLocale from 'octavo:docs';
import { type Collection, type DocEntry, ownLocale, type Site, type Version } from '@octavo/manifest';

export interface GlobalVersion extends Omit<Version, 'sidebars'> {
  docs: DocEntry[];
  draftIds: string[];
  sidebars: Record<string, { link: { path: string; label: string } }>;
}

export interface GlobalCollection {
  path: string;
  versions: GlobalVersion[];
}

const known = /* @__PURE__ */ new WeakMap<Collection, GlobalCollection>();

function describe(site: Site, { id, path, versions }: Collection): GlobalCollection {
  const listed = docsByLocale[ownLocale(site).code]?.[id];
  const base = site.baseUrl.slice(0, -1);
  const toVersion = (version: Version) => ({
    ...version,
    // Code that does not ask for the list of docs may still look for the first.
    docs: listed?.[version.name]?.map((doc) => ({ ...doc, path: base + doc.path })) ?? [
      { id: version.mainDocId, path: version.mainPath },
    ],
    draftIds: [],
    sidebars: Object.fromEntries(
      Object.entries(version.sidebars).map(([name, link]) => [name, { ...link, link: { ...link, path: link.href } }]),
    ),
  });
  return { path, versions: versions.map(toVersion) };
}

/** The result is always the same object, since sites compare versions by identity. */
export function globalCollection(site: Site, collection: Collection): GlobalCollection {
  const described = known.get(collection) ?? describe(site, collection);
  known.set(collection, described);
  return described;
}

export const globalCollections = (site: Site): Record<string, GlobalCollection> =>
  Object.fromEntries(site.collections.map((collection) => [collection.id, globalCollection(site, collection)]));
