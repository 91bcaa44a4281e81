import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { findScript } from '../bundle/site-folder.ts';
import { nameWithin, withSlashes } from '../paths.ts';

/** The folder being imported, and what the import adds to it. */
export class SiteFolder {
  readonly dir: string;
  /** Folders outside the site, relative to it, by the name at which they will appear. */
  readonly mounts: Record<string, string> = {};
  /** The text of the files to write, by name. */
  readonly additions: Map<string, string> = new Map();

  constructor(dir: string) {
    this.dir = dir;
  }

  has(name: string): boolean {
    return existsSync(resolve(this.dir, name));
  }

  /** The name in the site of a folder on disk. One outside is mounted, at its own name if that is free. */
  folderName(path: string): string {
    const folder = resolve(this.dir, path);
    const inside = nameWithin(this.dir, folder);
    if (inside !== undefined) return inside || '.';
    const outside = withSlashes(relative(this.dir, folder));
    const isTaken = (name: string) => this.has(name) || (this.mounts[name] ?? outside) !== outside;
    const name = firstFree(basename(folder), isTaken);
    this.mounts[name] = outside;
    return name;
  }

  /** Whether package.json asks for a package. */
  declares(name: string): boolean {
    if (!this.has('package.json')) return false;
    const { dependencies, devDependencies } = JSON.parse(readFileSync(join(this.dir, 'package.json'), 'utf8').trim());
    return name in { ...dependencies, ...devDependencies };
  }

  /** The name in the site of a file, which may be given without a script's extension. */
  findModule(path: string): string | undefined {
    const stem = resolve(this.dir, path);
    const file = statSync(stem, { throwIfNoEntry: false })?.isFile() ? stem : findScript(stem);
    if (!file) return undefined;
    return nameWithin(this.dir, file) ?? `${this.folderName(join(file, '..'))}/${basename(file)}`;
  }

  /** Plans a new file, and returns its name: the one asked for, unless a file has that already. */
  add(name: string, text: string): string {
    const free = firstFree(name, (each) => this.has(each) || this.additions.has(each));
    this.additions.set(free, text);
    return free;
  }

  /** The slash-separated names, relative to a folder, of the files below it. */
  filesIn(folder: string): string[] {
    const path = resolve(this.dir, folder);
    if (!existsSync(path)) return [];
    return readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .flatMap((entry) => {
        if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
        return this.filesIn(join(path, entry.name)).map((name) => `${entry.name}/${name}`);
      })
      .sort();
  }
}

function firstFree(name: string, isTaken: (name: string) => boolean) {
  let free = name;
  for (let n = 2; isTaken(free); n++) free = name.replace(/(\.\w+)*$/, `-${n}$&`);
  return free;
}
