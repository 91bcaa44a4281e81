import { isType } from './anchors.ts';
import { OLDER_MAJORS } from './catalog.ts';
import { addressOf, type Outline } from './outline.ts';

interface Entry {
  address: string;
  isType: boolean;
}

/** Finds the symbols of all packages by name. */
export class SymbolIndex {
  private readonly entries = new Map<string, Map<string, Entry>>();

  constructor(outlines: Outline[]) {
    for (const outline of outlines) {
      for (const symbol of outline.sections.flatMap(({ symbols }) => symbols)) {
        const byPackage = this.entries.get(symbol.name) ?? new Map<string, Entry>();
        const entry = { address: addressOf(outline, symbol), isType: isType(symbol) };
        if (byPackage.get(outline.pkg.name)?.isType !== false) byPackage.set(outline.pkg.name, entry);
        this.entries.set(symbol.name, byPackage);
      }
    }
  }

  find(name: string, inPackage: string): Entry | undefined {
    return this.entries.get(name)?.get(inPackage);
  }

  /** For a name that does not say whose it is: the same package's, or else the only one. */
  guess(name: string, nearPackage: string): Entry | undefined {
    // The types of today's packages are not those that an older major names.
    const candidates = nearPackage in OLDER_MAJORS ? [] : [...(this.entries.get(name)?.values() ?? [])];
    return this.find(name, nearPackage) ?? (candidates.length === 1 ? candidates[0] : undefined);
  }
}
