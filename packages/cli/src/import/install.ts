import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withAncestors } from '../paths.ts';
import type { SiteFolder } from './site-folder.ts';

const MANAGERS = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'package-lock.json': 'npm',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
};
const PACKAGE_NAME = /^(@\w[\w.-]*\/)?\w[\w.-]*$/;

/** The one command, of the site's package manager, that installs these packages. */
export function installCommand(site: SiteFolder, names: string[]): string {
  const [manager = 'npm'] = withAncestors(site.dir).flatMap((dir) =>
    Object.entries(MANAGERS).flatMap(([lock, name]) => (existsSync(join(dir, lock)) ? name : [])),
  );
  // Adding any package installs those of package.json too, in the versions that it asks for.
  const added = names.filter((name) => PACKAGE_NAME.test(name) && !site.declares(name)).sort();
  return [manager, added.length === 0 || manager === 'npm' ? 'install' : 'add', ...added].join(' ');
}
