// The modules that ../bundle/generated.ts writes for each site.
/// <reference types="vite/types/importMeta.d.ts" />

declare module 'octavo:site' {
  import type { Bundle } from '@octavo/layout/client';

  export const app: Bundle['app'];
  export const pages: NonNullable<Bundle['pages']>;
  export const translatedPages: NonNullable<Bundle['translatedPages']>;
}

declare module 'octavo:global-data' {
  const byLocale: Record<string, Record<string, Record<string, unknown>>>;
  export default byLocale;
}

declare module 'octavo:body-modules' {
  import type { ModuleLoader } from '@octavo/layout/client';

  export const loaders: Record<string, ModuleLoader>;
}

declare module 'octavo:docs' {
  import type { DocEntry } from '@octavo/manifest';

  /** By locale, collection and version. It is empty unless the site's code asks for the docs. */
  const docs: Record<string, Record<string, Record<string, DocEntry[]>> | undefined>;
  export default docs;
}

declare module 'octavo:grammars' {
  import type { Syntax } from 'refractor/core';

  const grammars: Syntax[];
  export default grammars;
}
