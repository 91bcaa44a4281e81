import type { ApiMember, ApiSymbol } from './model.ts';

const idOf = (name: string) => name.toLowerCase().replace(/[^a-z0-9_]/g, '') || 'member';

export const isType = ({ kind }: ApiSymbol) => kind === 'interface' || kind === 'type' || kind === 'namespace';

/** Gives every symbol and member of a package an id that is unique in it, whichever page shows it. */
export function assignIds(symbols: ApiSymbol[]): Map<ApiMember, string> {
  const ids = new Map<ApiMember, string>();
  const taken = new Set<string>();
  const claim = (member: ApiMember, wanted: string) => {
    let id = wanted;
    for (let repeat = 1; taken.has(id); repeat++) id = `${wanted}-${repeat}`;
    taken.add(id);
    ids.set(member, id);
    return id;
  };

  // Of `useKeymap` and `UseKeymap`, readers look for the value, so it gets the plain id.
  for (const symbol of symbols.toSorted((a, b) => Number(isType(a)) - Number(isType(b)))) {
    const id = claim(symbol, idOf(symbol.name));
    for (const member of symbol.members) claim(member, `${id}-${idOf(member.name)}`);
  }
  return ids;
}
