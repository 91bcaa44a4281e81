import type { SearchCollection, SearchOptions } from '../options.ts';

/** A collection with several versions, and the parameter of the results page that chooses one. */
export interface VersionChoice {
  parameter: string;
  label: string;
  versions: { name: string; label: string; tag: string }[];
}

const docsTag = (id: string, version: string) => `docs-${id}-${version}`;

export function versionChoices(collections: readonly SearchCollection[] = []): VersionChoice[] {
  return collections
    .filter(({ versions }) => versions.length > 1)
    .map(({ id, versions }) => ({
      parameter: id === 'default' ? 'version' : `version-${id}`,
      label: id === 'default' ? 'Version' : `Version of ${id}`,
      versions: versions.map(({ name, label }) => ({ name, label, tag: docsTag(id, name) })),
    }));
}

type Versioned = Pick<SearchOptions, 'tags' | 'collections'>;

/** The query string of the results page. It names the versions, so that anyone who opens it sees the same list. */
export function resultsQuery(query: string, { tags, collections }: Versioned): string {
  const parameters = new URLSearchParams(query ? { q: query } : {});
  for (const { parameter, versions } of versionChoices(collections)) {
    const chosen = versions.find(({ tag }) => tags?.includes(tag));
    if (chosen) parameters.set(parameter, chosen.name);
  }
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
