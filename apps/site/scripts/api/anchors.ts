import { slugOf } from './catalog.ts';
import type { ApiMember, ApiPackage, ApiSymbol } from './model.ts';

const idOf = (name: string) => name.toLowerCase().replace(/[^a-z0-9_]/g, '') || 'member';

const isType = ({ kind }: ApiSymbol) => kind === 'interface' || kind === 'type' || kind === 'namespace';

/** Gives every symbol and member an id, and finds a symbol's address by name. */
export class Anchors {
  private readonly ids = new Map<ApiMember, string>();
  private readonly addresses = new Map<string, Map<string, string>>();

  constructor(packages: ApiPackage[]) {
    for (const pkg of packages) this.add(pkg);
  }

  of(member: ApiMember): string | undefined {
    return this.ids.get(member);
  }

  find(name: string, inPackage: string): string | undefined {
    return this.addresses.get(name)?.get(inPackage);
  }

  /** For a name in a comment, which does not say whose it is: the same package's, or else the only one. */
  guess(name: string, nearPackage: string): string | undefined {
    const candidates = [...(this.addresses.get(name)?.values() ?? [])];
    return this.find(name, nearPackage) ?? (candidates.length === 1 ? candidates[0] : undefined);
  }

  private add({ name: packageName, symbols }: ApiPackage) {
    const taken = new Set<string>();
    const claim = (member: ApiMember, wanted: string) => {
      let id = wanted;
      for (let repeat = 1; taken.has(id); repeat++) id = `${wanted}-${repeat}`;
      taken.add(id);
      this.ids.set(member, id);
      return id;
    };

    // Of `useKeymap` and `UseKeymap`, readers look for the value, so it gets the plain id.
    for (const symbol of symbols.toSorted((a, b) => Number(isType(a)) - Number(isType(b)))) {
      const id = claim(symbol, idOf(symbol.name));
      for (const member of symbol.members) claim(member, `${id}-${idOf(member.name)}`);

      const byPackage = this.addresses.get(symbol.name) ?? new Map<string, string>();
      if (!byPackage.has(packageName)) byPackage.set(packageName, `/docs/api/${slugOf(packageName)}#${id}`);
      this.addresses.set(symbol.name, byPackage);
    }
  }
}
