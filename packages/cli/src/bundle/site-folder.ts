import { statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import type { App } from '@octavo/manifest';
import { nameWithin, realName, withSlashes } from '../paths.ts';

const SCRIPT_ENDINGS = ['', '/index'].flatMap((stem) => ['.js', '.ts', '.jsx', '.tsx'].map((type) => stem + type));

/** A site folder with its mounts. File names are absolute and slash-separated. */
export interface SiteFolder {
  /** Names in the site and the folders that stand there. The longest name comes first, and the empty one last. */
  roots: [name: string, dir: string][];
  /** The names of the static folders. */
  staticDirs: string[];
  /** The file that has a name in the site. */
  file(name: string): string;
  /** The name in the site of a file that is the site's own, and not of a package. */
  nameOf(file: string): string | undefined;
}

export function openSiteFolder(
  siteDir: string,
  { mounts = {}, static: staticDirs = ['static'] }: Partial<App>,
): SiteFolder {
  const real = (name: string) => withSlashes(realName(name) ?? name);
  const dir = real(siteDir);
  const roots = Object.entries({ ...mounts, '': '.' })
    .map(([name, target]): [string, string] => [name, real(resolve(siteDir, target))])
    .sort(([a], [b]) => b.length - a.length);
  return {
    roots,
    staticDirs,
    file(name) {
      const [mount, root] = roots.find(([mount]) => `${name}/`.startsWith(`${mount}/`)) ?? ['', dir];
      return withSlashes(join(root, name.slice(mount.length)));
    },
    nameOf(file) {
      for (const [mount, root] of isAbsolute(file) ? roots : []) {
        const name = nameWithin(root, file);
        if (name === undefined) continue;
        return /(^|\/)node_modules\//.test(name) ? undefined : [mount, name].filter(Boolean).join('/');
      }
      return undefined;
    },
  };
}

/** Finds the script that an import of a name without an extension would. */
export function findScript(stem: string): string | undefined {
  const isFile = (file: string) => realName(file) && statSync(file).isFile();
  return SCRIPT_ENDINGS.map((ending) => withSlashes(stem + ending)).find(isFile);
}
