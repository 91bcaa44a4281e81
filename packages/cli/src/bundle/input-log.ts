import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { ownFile } from '../installation.ts';
import { withAncestors, withoutQuery } from '../paths.ts';
import { INSTALL_RECORDS } from '../plugins/entry.ts';
import { type Inputs, type Lookup, readInputs } from './inputs.ts';
import type { SiteFolder } from './site-folder.ts';
import { isPath, packageOf } from './specifiers.ts';

/** Where Vite's plugins note what a bundle depends on. */
export interface InputLog {
  add(...lookup: Lookup): void;
  /** The bundler has read a file. */
  read(file: string): void;
  /** The bundler has tried to resolve a specifier, with or without success. */
  lookedFor(specifier: string, importer: string): void;
  /** The bundle depends on something that cannot be noted. */
  forbidReuse(): void;
  /** Gives nothing if the bundle must not be reused. */
  inputs(): Inputs | undefined;
}

/** The files that decide how the bundler itself behaves. */
const toolFiles = () => [
  ownFile('../site.tsconfig.json'),
  ...readdirSync(ownFile('bundle')).map((name) => ownFile(`bundle/${name}`)),
  ...withAncestors(ownFile('..')).flatMap((dir) => INSTALL_RECORDS.map((name) => join(dir, 'node_modules', name))),
];

export function createInputLog(folder: SiteFolder): InputLog {
  const started = Date.now();
  const lookups = new Map<string, Lookup>();
  const files = new Set<string>();
  let isReusable = true;
  const add: InputLog['add'] = (...lookup) => void lookups.set(lookup.join('\0'), lookup);

  return {
    add,
    read(file) {
      files.add(file);
      add('content', file);
      add('scope', dirname(file));
      // A package's `main` or `exports` may have led here without naming the file in full.
      add('candidates', basename(file).startsWith('index.') ? dirname(file) : file);
    },
    lookedFor(specifier, importer) {
      const path = withoutQuery(specifier).replace(/(?<=.)#.*/s, '');
      const dir = isAbsolute(importer) ? dirname(withoutQuery(importer)) : folder.file('');
      const name = packageOf(path);
      if (path.startsWith('/')) add('candidates', folder.file(`static${path}`));
      if (path.startsWith('@site/')) add('candidates', folder.file(path.slice('@site/'.length)));
      else if (isPath(path)) add('candidates', resolve(dir, path));
      else if (name) add('package', dir, name);
    },
    forbidReuse() {
      isReusable = false;
    },
    inputs() {
      // A file that is gone by now would be noted as one that was never there.
      if (!isReusable || ![...files].every((file) => existsSync(file))) return undefined;
      for (const file of toolFiles()) add('content', file);
      return readInputs([...lookups.values()], folder, started);
    },
  };
}
