// Decides which page shows each symbol of a package.
import { assignIds, isType } from './anchors.ts';
import { slugOf } from './catalog.ts';
import type { ApiMember, ApiPackage, ApiSymbol } from './model.ts';

/** About ten screens, in the units of `lengthOf`. */
const PAGE_LENGTH = 14_000;
/** A symbol with this many members has a page to itself, in a package of several pages. */
const MANY_MEMBERS = 15;

/** A page below a package's overview. */
export interface MemberPage {
  slug: string;
  label: string;
  symbols: ApiSymbol[];
  /** The symbol that the page is named after, if any. It is the first of `symbols`. */
  subject?: ApiSymbol;
}

export interface Outline {
  pkg: ApiPackage;
  route: string;
  /** Each symbol once, by kind and then by name. */
  sections: { title: string; symbols: ApiSymbol[] }[];
  /** None, if the whole package fits on its overview. */
  pages: MemberPage[];
  ids: Map<ApiMember, string>;
  /** The same symbol, as other entry points of the package declare it again. */
  copies: Map<ApiSymbol, ApiSymbol[]>;
}

const isFunction = ({ kind, declaration }: ApiSymbol) => kind === 'function' || /^const \w+: [(<]/.test(declaration);
const isComponent = ({ declaration }: ApiSymbol) =>
  /^const [A-Z][a-z]\w*: ((React\w*\.)?FC\b|[(<])|^function [A-Z]/.test(declaration);

/** A symbol stands in the first section that takes it. */
const SECTIONS: [title: string, takes: (symbol: ApiSymbol) => boolean][] = [
  ['Classes', ({ kind }) => kind === 'class'],
  ['Components', isComponent],
  ['Hooks', ({ name }) => /^use[A-Z]/.test(name)],
  ['Functions', isFunction],
  ['Constants', ({ kind }) => kind === 'variable' || kind === 'enum'],
  ['Interfaces', ({ kind }) => kind === 'interface'],
  ['Types', () => true],
];

/** How much room symbols take: their characters, and some for each heading. */
const lengthOf = (symbols: ApiSymbol[]) =>
  symbols
    .flatMap((symbol) => [symbol, ...symbol.members])
    .reduce((sum, { declaration, comment }) => sum + declaration.length + comment.length + 100, 0);

/** `BoldOptions` belongs with `BoldExtension`, and `UseMentionProps` with `useMention`. */
function ownerOf(symbol: ApiSymbol, symbols: ApiSymbol[]): ApiSymbol | undefined {
  const stem = isType(symbol) && /^(.+)(Options|Props|Return|Attributes)$/.exec(symbol.name)?.[1]?.toLowerCase();
  if (!stem) return;
  return symbols.find((other) => !isType(other) && [stem, `${stem}extension`].includes(other.name.toLowerCase()));
}

const initialOf = (symbol?: ApiSymbol) => /[a-z]/i.exec(symbol?.name ?? '')?.[0].toUpperCase() ?? '';

/** Cuts a sorted list into runs that fit a page, between two initials. */
function cutIntoRuns(symbols: ApiSymbol[], length: (symbols: ApiSymbol[]) => number): ApiSymbol[][] {
  const evenLength = length(symbols) / Math.ceil(length(symbols) / PAGE_LENGTH);
  const runs: ApiSymbol[][] = [];
  for (const initial of new Set(symbols.map(initialOf))) {
    const letter = symbols.filter((symbol) => initialOf(symbol) === initial);
    const run = runs.at(-1);
    if (run && length(run) + length(letter) / 2 <= evenLength * 1.1) run.push(...letter);
    else runs.push(letter);
  }
  return runs;
}

function paginate(sections: Outline['sections']): MemberPage[] {
  const all = sections.flatMap(({ symbols }) => symbols);
  if (lengthOf(all) <= PAGE_LENGTH) return [];

  const owners = new Map(all.map((symbol) => [symbol, ownerOf(symbol, all)]));
  const withOwned = (symbols: ApiSymbol[]) =>
    symbols.flatMap((symbol) => [symbol, ...all.filter((other) => owners.get(other) === symbol)]);
  const isLarge = ({ members }: ApiSymbol) => members.length >= MANY_MEMBERS;

  return sections.flatMap(({ title, symbols }) => {
    const unowned = symbols.filter((symbol) => !owners.get(symbol));
    const ownPages = unowned.filter(isLarge).map((subject) => ({
      slug: subject.name.replace(/(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase(),
      label: subject.name,
      symbols: withOwned([subject]),
      subject,
    }));
    const small = unowned.filter((symbol) => !isLarge(symbol));
    const sharedPages = cutIntoRuns(small, (run) => lengthOf(withOwned(run))).map((run, _, runs) => {
      const letters = [...new Set([initialOf(run[0]), initialOf(run.at(-1))])].join('–');
      const label = runs.length > 1 ? `${title} ${letters}` : title;
      return {
        slug: label.toLowerCase().replace(/\W/g, '-'),
        label: runs.length === 1 && ownPages.length > 0 ? `Other ${title.toLowerCase()}` : label,
        symbols: withOwned(run),
      };
    });
    return [...ownPages, ...sharedPages];
  });
}

export function outlineOf(pkg: ApiPackage): Outline {
  const copies = new Map<ApiSymbol, ApiSymbol[]>();
  for (const symbol of pkg.symbols) {
    const first = [...copies.keys()].find(({ name, kind }) => name === symbol.name && kind === symbol.kind);
    if (first) copies.get(first)?.push(symbol);
    else copies.set(symbol, []);
  }

  const sorted = [...copies.keys()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const sections = SECTIONS.map(([title]) => ({
    title,
    symbols: sorted.filter((symbol) => SECTIONS.find(([, takes]) => takes(symbol))?.[0] === title),
  })).filter(({ symbols }) => symbols.length > 0);

  const route = `/docs/api/${slugOf(pkg.name)}`;
  return { pkg, route, sections, pages: paginate(sections), ids: assignIds(pkg.symbols), copies };
}

/** Where a symbol is shown. */
export function addressOf({ route, pages, ids }: Outline, symbol: ApiSymbol): string {
  const page = pages.find(({ symbols }) => symbols.includes(symbol));
  const path = page ? `${route}/${page.slug}` : route;
  return page?.subject === symbol ? path : `${path}#${ids.get(symbol)}`;
}
