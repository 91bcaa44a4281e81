import { hasPage } from './catalog.ts';
import { blocks, code, escapeMarkdown, packageLink } from './markup.ts';
import type { ApiPackage, Reexport } from './model.ts';
import type { SymbolIndex } from './symbol-index.ts';

const HEADING = '## Re-exports {#package-re-exports}';

const byName = (a: string, b: string) => a.localeCompare(b, 'en');

const classesFirst = (a: string, b: string) =>
  Number(/^[A-Z]\w+Extension$/.test(b)) - Number(/^[A-Z]\w+Extension$/.test(a)) || byName(a, b);

/** Links the names that one entry point takes from each package. Types outnumber values, and are folded away. */
function entrySection(entry: string, reexports: Reexport[], index: SymbolIndex): string {
  const table = (types: boolean) => {
    const rows = reexports.flatMap(({ from, names }) => {
      const links = [...new Set(names)].sort(classesFirst).flatMap((name) => {
        const found = index.find(name, from);
        return found?.isType === types ? `[${escapeMarkdown(name)}](${found.address})` : [];
      });
      return links.length > 0 ? `| ${links.join(' ')} | ${packageLink(from)} |` : [];
    });
    const head = [`| ${types ? 'Types' : 'Names'} | Declared in |`, '| --- | --- |'];
    return rows.length > 0 && blocks('<div class="api-reexports">', [...head, ...rows].join('\n'), '</div>');
  };
  const types = table(true);
  const others = reexports
    .filter(({ from, names }) => !hasPage(from) || names.some((name) => !index.find(name, from)))
    .map(({ from }) => packageLink(from));
  const values = table(false);

  return blocks(
    `### Import from ${code(entry)} {#entry-${entry.replace(/^@/, '').replaceAll('/', '-')}}`,
    values,
    types && (values ? blocks('<details>\n<summary>Types</summary>', types, '</details>') : types),
    others.length > 0 && `It ${values || types ? 'also ' : ''}passes on names from ${others.join(', ')}.`,
  );
}

/** Every name, for a package that exists to gather others. */
export function reexportSection({ name, reexports }: ApiPackage, index: SymbolIndex): string | false {
  // What readers come for is first: a package's own family, as react-core is react's, and then the extensions.
  const rank = ({ from }: Reexport) => (from.startsWith(`${name}-`) ? 0 : from.includes('/extension-') ? 1 : 2);
  const sorted = reexports.toSorted((a, b) => rank(a) - rank(b) || byName(a.from, b.from));
  const of = (entry: string) => sorted.filter((reexport) => reexport.entry === entry);
  // The entry point that gathers the most packages is the one that readers come to look into.
  const entries = [...new Set(sorted.map(({ entry }) => entry))].sort((a, b) => of(b).length - of(a).length);
  const sections = entries.map((entry) => entrySection(entry, of(entry), index));
  return sections.length > 0 && blocks(HEADING, ...sections);
}

/** Only the packages, for one whose own symbols are its subject. */
export function reexportSummary({ reexports }: ApiPackage): string | false {
  const packages = [...new Set(reexports.map(({ from }) => from))].sort(byName).map(packageLink);
  return packages.length > 0 && blocks(HEADING, `This package also passes on names from ${packages.join(', ')}.`);
}
