import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { nodeProblem } from '../packages/cli/bin/node-version.js';

export const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

// npm hands its own settings down to scripts, and pnpm would take them for its own.
const OF_NPM = /^npm_(package|lifecycle|command|config_(force|global|include|omit|save|package_lock)$)/i;
const inherited = Object.entries(process.env).filter(([name]) => !OF_NPM.test(name));
const env = { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: '1' };

/** Runs a command in the repository, and returns what `spawnSync` does. */
export function attempt([command, ...args], options = {}) {
  // On Windows, these are batch files.
  const shell = process.platform === 'win32' && ['npm', 'npx', 'pnpm'].includes(command);
  return spawnSync(command, args, {
    cwd: root,
    stdio: 'inherit',
    encoding: 'utf8',
    shell,
    ...options,
    env: { ...env, ...options.env },
  });
}

export const isDebian = () =>
  attempt(['grep', '-qx', 'ID=debian', '/etc/os-release'], { stdio: 'ignore' }).status === 0;
export const aptGet = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', '--non-interactive', 'apt-get'];

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a command in the repository, and ends the script if it fails. */
export function run(command, options) {
  const result = attempt(command, options);
  if (result.status !== 0) fail(`Failed: ${command.join(' ')}${result.error ? ` (${result.error.message})` : ''}`);
  return result;
}

/** Starts a program beside the others, showing only its errors. The promise ends the script if it has failed. */
export async function runMeanwhile(command) {
  const child = spawn(command[0], command.slice(1), { cwd: root, env, stdio: ['ignore', 'ignore', 'inherit'] });
  const [status] = await once(child, 'exit');
  if (status !== 0) fail(`Failed: ${command.join(' ')}`);
}

export const GO_PACKAGES = ['./go/...', './go/examples/docsearch/...'];
// The build uses -trimpath, and without it here Go would compile every dependency once more.
export const GO_OPTIONS = { env: { GOFLAGS: `${process.env.GOFLAGS ?? ''} -trimpath` } };

/** The lint step runs vet. */
export const goTest = (...args) => run(['go', 'test', '-vet=off', ...args], GO_OPTIONS);

const quiet = { stdio: 'pipe' };

/** Ends the script if Node is too old or Go is missing. */
export function checkTools() {
  const problem = nodeProblem();
  if (problem) fail(problem);
  if (attempt(['go', 'version'], quiet).status !== 0) {
    fail(
      'Building Octavo from its source needs Go 1.26 or later on PATH: https://go.dev/dl/\nA packed tarball needs no Go.',
    );
  }
}

/** Installs the workspace, and returns the command that runs its pnpm. */
export function install(...flags) {
  checkTools();
  const installed = attempt(['pnpm', '--version'], quiet).stdout?.trim();
  const pnpm = `pnpm@${installed}` === packageManager ? ['pnpm'] : ['npx', '--yes', packageManager];
  run([...pnpm, 'install', '--frozen-lockfile', '--prod=false', ...flags]);
  return pnpm;
}

/** Installs and builds the npm packages, without the site. */
export function buildPackages() {
  // With scripts, pnpm would run prepare.mjs, which may be what has called this.
  const pnpm = install('--filter=@octavo/cli...', '--ignore-scripts');
  run([...pnpm, 'turbo', 'run', 'build', '--filter=./packages/cli', '--output-logs=errors-only']);
}

/** Reads a script's arguments, or prints its usage and ends it. */
export function readArguments(usage, options, operandCount = 0) {
  try {
    const parsed = parseArgs({ options: { ...options, help: { type: 'boolean' } }, allowPositionals: true });
    if (!parsed.values.help) return parsed.positionals.length === operandCount ? parsed : fail(usage);
  } catch (error) {
    fail(`${error.message}\n\n${usage}`);
  }
  console.log(usage);
  process.exit(0);
}
