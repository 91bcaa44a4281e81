import type { SearchCollection, SearchOptions } from '../options.ts';
import type { Hit } from '../provider.ts';
import { plainText } from './marked.tsx';

/** A collection with several versions, and the parameter of the results page that chooses one. */
export interface VersionChoice {
  collection: string;
  parameter: string;
  versions: { name: string; label: string; tag: string }[];
}

const docsTag = (id: string, version: string) => `docs-${id}-${version}`;

export function versionChoices(collections: readonly SearchCollection[] = []): VersionChoice[] {
  return collections
    .filter(({ versions }) => versions.length > 1)
    .map(({ id, versions }) => ({
      collection: id,
      parameter: id === 'default' ? 'version' : `version-${id}`,
      versions: versions.map(({ name, label }) => ({ name, label, tag: docsTag(id, name) })),
    }));
}

type Versioned = Pick<SearchOptions, 'tags' | 'collections'>;

/** The query string of the results page. It names the versions, so that anyone who opens it sees the same list. */
export function resultsQuery(query: string, { tags, collections, group }: Versioned & { group?: string }): string {
  const parameters = new URLSearchParams(query ? { q: query } : {});
  for (const { parameter, versions } of versionChoices(collections)) {
    const chosen = versions.find(({ tag }) => tags?.includes(tag));
    if (chosen) parameters.set(parameter, chosen.name);
  }
  if (group) parameters.set('in', group);
  return String(parameters) && `?${parameters}`;
}

/** Undoes `resultsQuery`. Where the address names no version that exists, the reader's own holds. */
export function chosenTags(
  { tags, collections }: Versioned,
  parameters: URLSearchParams,
): readonly string[] | undefined {
  const choices = versionChoices(collections);
  if (!choices.length) return tags;
  let chosen = tags ?? [
    'default',
    ...(collections ?? []).map(({ id, versions }) => docsTag(id, versions[0]?.name ?? '')),
  ];
  for (const { parameter, versions } of choices) {
    const named = versions.find(({ name }) => name === parameters.get(parameter));
    if (named) chosen = [...chosen.filter((tag) => !versions.some((version) => version.tag === tag)), named.tag];
  }
  return chosen;
}

const isBelow = (url: string, path: string) =>
  url.replace(/[?#].*|$/, '/').startsWith(encodeURI(path).replace(/\/?$/, '/'));

/**
 * Names the docs version that a hit is in. The folder of the default version holds the others, and may hold the blog,
 * so that version is named only beside another hit that reads the same.
 */
export function versionLabel(
  hit: Hit,
  others: Hit[],
  collections: readonly SearchCollection[] = [],
): string | undefined {
  const versions = collections
    .flatMap((collection) => (collection.versions.length > 1 ? collection.versions : []))
    .flatMap(({ label, path }) => (path === undefined ? [] : [{ label, path }]));
  const [version] = versions.filter(({ path }) => isBelow(hit.url, path)).sort((a, b) => b.path.length - a.path.length);
  if (!version) return;
  const holdsOthers = versions.some((other) => other !== version && isBelow(encodeURI(other.path), version.path));
  const textOf = ({ title, parents }: Hit) => [...parents, plainText(title)].join('\n');
  const isAmbiguous = others.some((other) => other.url !== hit.url && textOf(other) === textOf(hit));
  return isAmbiguous || !holdsOthers ? version.label : undefined;
}
