// Finds what ../compat has in place of a module of Docusaurus.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'vite';
import { SLOT_WRAPPERS } from '../compat/swizzles/names.ts';
import { ownFile } from '../installation.ts';
import { findScript } from './site-folder.ts';

const THEME_MODULE = /^@theme(-original|-init)?\/(.+?)(\/index(\.[jt]sx?)?)?$/;
const CORE_MODULE = /^@docusaurus\/(?:core\/lib\/client\/exports\/)?(.+)/;

/** Starts the id of the module that renders a slot as a component of Docusaurus's theme. */
export const SLOT_STAND_IN = '\0theme-slot:';

/** Whether only Docusaurus has such a module. Its `utils-common` is a package like any other. */
export const isOfDocusaurus = (specifier: string): boolean =>
  /^@(docusaurus\/(?!utils-common)|theme(-original|-init)?\/|generated\/)/.test(specifier);

/** The component that a specifier names, and whether it asks for the one that a site's own wraps. */
export function themeComponentOf(specifier: string): { name: string; isOriginal: boolean } | undefined {
  const [, original, name] = THEME_MODULE.exec(specifier) ?? [];
  return name && !name.includes('..') ? { name, isOriginal: !!original } : undefined;
}

/** The id of this package's stand-in for a module of Docusaurus. */
export function ownStandIn(specifier: string): string | undefined {
  const find = (folder: string, name: string) => findScript(join(ownFile('compat'), folder, name));
  const [, core] = CORE_MODULE.exec(specifier) ?? [];
  if (core) return core.includes('..') ? undefined : find('docusaurus', core);
  const { name, isOriginal } = themeComponentOf(specifier) ?? {};
  if (!name) return undefined;
  const file = (isOriginal && find('theme-original', name)) || find('theme', name);
  return file ?? (Object.hasOwn(SLOT_WRAPPERS, name) ? SLOT_STAND_IN + name : undefined);
}

/** Stand-ins have only some of the exports of the modules that they stand for. */
export function standInLacks(specifier: string, name: string): boolean {
  const id = ownStandIn(specifier);
  if (!id) return false;
  if (id.startsWith(SLOT_STAND_IN)) return name !== 'default';
  const { staticExports } = parseSync(id, readFileSync(id, 'utf8')).module;
  return !staticExports.some(({ entries }) =>
    entries.some(({ exportName }) => (exportName.name ?? 'default') === name),
  );
}
