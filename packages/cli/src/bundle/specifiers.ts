import { isAbsolute } from 'node:path';

/** The ids of the modules that ./generated.ts makes. */
export const GENERATED_ID: RegExp = /^\0(octavo:|@manifest\/)/;

export const isGenerated = (id: string): boolean => GENERATED_ID.test(id);

export const isPath = (specifier: string): boolean => specifier.startsWith('.') || isAbsolute(specifier);

/** The name of the package that a specifier leads into. Absent for a path. */
export const packageOf = (specifier: string): string | undefined => /^(@[^/]+\/)?[^./][^/]*/.exec(specifier)?.[0];
