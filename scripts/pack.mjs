// `npm run pack`: builds the npm packages, and packs them as they would be published.
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildPackages, readArguments, root, run } from './run.mjs';

const USAGE = `Usage: npm run pack -- [--current] [--out DIR] [--built]

  --current   Pack the compiler for this platform only, not for all six
  --out DIR   Where to write the tarballs (default: tarballs)
  --built     Pack the packages as they were last built`;

const { values } = readArguments(USAGE, {
  current: { type: 'boolean' },
  out: { type: 'string', default: 'tarballs' },
  built: { type: 'boolean' },
});
if (!values.built) buildPackages();

// These import what has only now been installed.
const { PLATFORMS, THIS_PLATFORM } = await import('./packing/compilers.mjs');
const { stageCommand, stageLibrary } = await import('./packing/stage.mjs');

const staging = mkdtempSync(join(tmpdir(), 'octavo-pack-'));
process.on('exit', () => rmSync(staging, { recursive: true, force: true }));

const names = readdirSync(join(root, 'packages'));
for (const name of names) {
  if (name === 'cli') stageCommand(join(staging, name), values.current ? [THIS_PLATFORM] : PLATFORMS);
  else stageLibrary(name, join(staging, name));
}
// On Windows npm needs a shell, so it is given no path that might need quoting.
run(['npm', 'pack', '--loglevel=error', ...names.map((name) => `./${name}`)], {
  cwd: staging,
  stdio: ['ignore', 'ignore', 'inherit'],
});
for (const name of readdirSync(staging).filter((each) => each.endsWith('.tgz'))) {
  cpSync(join(staging, name), resolve(values.out, name));
  console.log(join(values.out, name));
}
