/** The compiler names a page's script by a hash of its code. Absent for any other module. */
export const pageScriptId = (specifier: string): string | undefined =>
  /^\0?@manifest\/modules\/(\w+)(\.jsx)?$/.exec(specifier)?.[1];

export const pageScriptFile = (id: string, key: string): string => `page-${id}-${key}.js`;
