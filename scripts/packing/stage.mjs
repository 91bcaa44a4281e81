// Puts the files of a built package together as users get them.
import { copyFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.mjs';
import { writeCompilers } from './compilers.mjs';
import { carriedBy, publishedManifest, sourceOf } from './manifests.mjs';

// Node and bundlers find packages here, and package managers, which own only the top node_modules, leave them alone.
// With bundleDependencies, npm would build an install from git twice, and Yarn would look their names up.
const CARRIED = 'dist/node_modules/@octavo';

const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

function copyPackage(name, dir) {
  const manifest = publishedManifest(name);
  mkdirSync(dir, { recursive: true });
  for (const file of [...manifest.files, 'README.md']) {
    cpSync(join(sourceOf(name), file), join(dir, file), { recursive: true });
  }
  writeJson(join(dir, 'package.json'), manifest);
  return manifest;
}

export function stageLibrary(name, dir) {
  const manifest = copyPackage(name, dir);
  for (const carried of carriedBy(name)) copyPackage(carried, join(dir, CARRIED, carried));
  if (join(dir, 'LICENSE') !== join(root, 'LICENSE')) copyFileSync(join(root, 'LICENSE'), join(dir, 'LICENSE'));
  return manifest;
}

/** What a site's tsconfig.json extends, so that an editor finds the types of the carried packages. */
function siteTsconfig() {
  const paths = carriedBy('cli').flatMap((name) =>
    Object.entries(publishedManifest(name).exports).map(([entry, target]) => [
      `@octavo/${name}${entry.slice(1)}`,
      [`./${CARRIED}/${name}${(target.types ?? target).slice(1)}`],
    ]),
  );
  const compilerOptions = { target: 'es2022', module: 'preserve', jsx: 'react-jsx', skipLibCheck: true, noEmit: true };
  return { compilerOptions: { ...compilerOptions, paths: Object.fromEntries(paths) } };
}

export function stageCommand(dir, platforms) {
  const manifest = stageLibrary('cli', dir);
  writeCompilers(join(dir, 'dist/compilers'), platforms);
  copyFileSync(join(sourceOf('manifest'), 'octavo.schema.json'), join(dir, 'octavo.schema.json'));
  writeJson(join(dir, 'tsconfig.json'), siteTsconfig());
  for (const file of ['octavo.schema.json', 'tsconfig.json']) {
    manifest.files.push(file);
    manifest.exports[`./${file}`] = `./${file}`;
  }
  writeJson(join(dir, 'package.json'), manifest);
}
