// Octavo as a user has it. Packing and installing are slow, so each is done once in a run of Vitest.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { inject } from 'vitest';
import { npm, run } from './commands.ts';
import { repository, scratch } from './sites.ts';

export const { version } = JSON.parse(readFileSync(join(repository, 'packages/cli/package.json'), 'utf8'));

/** The release script names here the folder of the tarballs that it has made, to be tested in place of new ones. */
export const releaseTarballs = process.env.OCTAVO_TARBALLS;

/** The first test file to ask fills the folder, and the others wait for it. */
async function sharedFolder(name: string, fill: (folder: string) => unknown) {
  const folder = join(inject('runFolder'), name);
  const [done, failed] = [`${folder}.done`, `${folder}.failed`];
  try {
    mkdirSync(folder);
  } catch {
    while (!existsSync(done)) {
      if (existsSync(failed)) throw new Error(readFileSync(failed, 'utf8'));
      await setTimeout(200);
    }
    return folder;
  }
  try {
    await fill(folder);
  } catch (thrown) {
    writeFileSync(failed, String(thrown));
    throw thrown;
  }
  writeFileSync(done, '');
  return folder;
}

/** The tarball of a package. That of the command holds only this platform's compiler. */
export async function packedTarball(name = 'cli') {
  const pack = (out: string) =>
    run(process.execPath, [join(repository, 'scripts/pack.mjs'), '--built', '--current', '--out', out]);
  return join(releaseTarballs ?? (await sharedFolder('tarballs', pack)), `octavo-${name}-${version}.tgz`);
}

/** Makes a folder into a project that holds the tarball and has installed it, and returns the folder. */
export async function installOctavo(folder = scratch()) {
  const tarball = await packedTarball();
  const project = await sharedFolder('my-site', async (dir) => {
    cpSync(tarball, join(dir, basename(tarball)));
    await npm(['init', '-y'], dir);
    await npm(['install', `./${basename(tarball)}`], dir);
  });
  cpSync(project, folder, { recursive: true, verbatimSymlinks: true });
  return folder;
}
