#!/usr/bin/env node
// Packs the npm packages as they would be published. As with esbuild, the compiler comes in a
// package for each platform, on which @octavo/cli depends optionally. Those dependencies exist
// only in the tarball, since the workspace builds its own compiler.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { parse } from 'yaml';

const USAGE = `Usage: node scripts/pack.mjs [--current] [--out DIR]

Run "turbo run build" first.

  --current   Pack the compiler for this platform only, not for all six
  --out DIR   Where to write the tarballs (default: tarballs)`;

/** Go's names for Node's. */
const SYSTEMS = { linux: 'linux', darwin: 'darwin', win32: 'windows' };
const PROCESSORS = { x64: 'amd64', arm64: 'arm64' };

const repository = fileURLToPath(new URL('..', import.meta.url));
const readManifest = (dir) => JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
const { version, license } = readManifest(join(repository, 'packages/cli'));
const { catalog } = parse(readFileSync(join(repository, 'pnpm-workspace.yaml'), 'utf8'));

function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'], ...options });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed${error ? `: ${error.message}` : ''}`);
}

/** Makes the folder of a package that is about to be packed. */
function stage(stagingDir, manifest) {
  const dir = join(stagingDir, manifest.name.replace('@octavo/', ''));
  mkdirSync(dir);
  writeFileSync(join(dir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  cpSync(join(repository, 'LICENSE'), join(dir, 'LICENSE'));
  return dir;
}

/** Stages the compiler for one platform, and returns its package's name. */
function stageCompiler(stagingDir, { os, cpu }) {
  const name = `@octavo/cli-${os}-${cpu}`;
  const description = `The ${os} ${cpu} compiler of @octavo/cli.`;
  const dir = stage(stagingDir, {
    name,
    version,
    description,
    license,
    os: [os],
    cpu: [cpu],
    files: ['bin', 'LICENSE.lucide'],
    preferUnplugged: true,
  });
  cpSync(join(repository, 'go/internal/tool/icon/LICENSE.lucide'), join(dir, 'LICENSE.lucide'));
  writeFileSync(join(dir, 'README.md'), `# ${name}\n\n${description} Install that package, not this one.\n`);
  const binary = join(dir, 'bin', os === 'win32' ? 'octavoc.exe' : 'octavoc');
  run('go', ['build', '-trimpath', '-ldflags=-s -w', '-o', binary, './cmd/octavoc'], {
    cwd: join(repository, 'go'),
    env: { ...process.env, GOOS: SYSTEMS[os], GOARCH: PROCESSORS[cpu], CGO_ENABLED: '0' },
  });
  return name;
}

/** Replaces the ranges that mean something only in the workspace. */
function publishedRanges(dependencies) {
  const published = { 'workspace:*': () => version, 'catalog:': (name) => catalog[name] };
  const entries = Object.entries(dependencies ?? {}).map(([name, range]) => [name, published[range]?.(name) ?? range]);
  return dependencies && Object.fromEntries(entries);
}

function stagePackage(stagingDir, source, compilers) {
  const { scripts: _scripts, devDependencies: _devDependencies, ...manifest } = readManifest(source);
  if (manifest.version !== version)
    throw new Error(`${manifest.name} is ${manifest.version}, but @octavo/cli is ${version}`);
  if (!existsSync(join(source, 'dist'))) throw new Error(`${manifest.name} is not built; run "turbo run build" first`);
  manifest.dependencies = publishedRanges(manifest.dependencies);
  manifest.peerDependencies = publishedRanges(manifest.peerDependencies);
  if (manifest.name === '@octavo/cli') {
    manifest.optionalDependencies = Object.fromEntries(compilers.map((name) => [name, version]));
  }
  // npm picks from the copy by the manifest's "files".
  const filter = (path) => !['node_modules', 'package.json'].some((name) => path === join(source, name));
  cpSync(source, stage(stagingDir, manifest), { recursive: true, filter });
}

function pack({ current, out }) {
  const platforms = Object.keys(SYSTEMS)
    .flatMap((os) => Object.keys(PROCESSORS).map((cpu) => ({ os, cpu })))
    .filter(({ os, cpu }) => !current || (os === process.platform && cpu === process.arch));
  if (platforms.length === 0) throw new Error(`there is no package for ${process.platform} ${process.arch}`);

  const stagingDir = mkdtempSync(join(tmpdir(), 'octavo-pack-'));
  try {
    const compilers = platforms.map((platform) => stageCompiler(stagingDir, platform));
    const packagesDir = join(repository, 'packages');
    for (const name of readdirSync(packagesDir)) stagePackage(stagingDir, join(packagesDir, name), compilers);

    const folders = readdirSync(stagingDir).map((name) => `./${name}`);
    // On Windows npm is a batch file, which needs a shell; so it is given no path that might need quoting.
    run('npm', ['pack', '--silent', ...folders], { cwd: stagingDir, shell: process.platform === 'win32' });
    for (const name of readdirSync(stagingDir).filter((each) => each.endsWith('.tgz'))) {
      cpSync(join(stagingDir, name), resolve(out, name));
    }
  } finally {
    rmSync(stagingDir, { recursive: true, force: true });
  }
}

try {
  const options = {
    current: { type: 'boolean' },
    out: { type: 'string', default: 'tarballs' },
    help: { type: 'boolean' },
  };
  const { values } = parseArgs({ options });
  if (values.help) console.log(USAGE);
  else pack(values);
} catch (error) {
  console.error(`pack: ${error.message}`);
  process.exitCode = 1;
}
