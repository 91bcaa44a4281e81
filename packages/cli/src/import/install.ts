import { addCommandOf } from '../media/packages.ts';
import type { SiteFolder } from './site-folder.ts';

const PACKAGE_NAME = /^(@\w[\w.-]*\/)?\w[\w.-]*$/;

/** The one command, of the site's package manager, that installs these packages. */
export function installCommand(site: SiteFolder, names: string[]): string {
  const command = addCommandOf(site.dir);
  // Adding any package installs those of package.json too, in the versions that it asks for.
  const added = names.filter((name) => PACKAGE_NAME.test(name) && !site.declares(name)).sort();
  return added.length > 0 ? [command, ...added].join(' ') : command.replace(' add', ' install');
}
