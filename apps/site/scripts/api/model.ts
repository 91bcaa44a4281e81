// What reflect.ts learns from TypeDoc, and write.ts turns into pages.

export const MODEL_FILE = new URL('../../generated/api-model.json', import.meta.url);

export interface ApiPackage {
  name: string;
  version: string;
  license: string;
  homepage: string | undefined;
  symbols: ApiSymbol[];
  /** The names of its icons, by what to import them from. They are thousands, and differ in nothing else. */
  icons: Record<string, string[]>;
  reexports: Reexport[];
}

/** The names that one entry point passes on from another package. */
export interface Reexport {
  entry: string;
  from: string;
  names: string[];
}

export interface ApiMember {
  name: string;
  /** TypeScript, as declared. */
  declaration: string;
  /** The package's own comment, in Markdown. */
  comment: string;
}

export type SymbolKind = 'class' | 'function' | 'variable' | 'enum' | 'interface' | 'type' | 'namespace';

export interface ApiSymbol extends ApiMember {
  kind: SymbolKind;
  /** What to import it from. */
  entry: string;
  members: ApiMember[];
  /** The documented symbols that its declaration names. */
  uses: { package: string; name: string }[];
}
