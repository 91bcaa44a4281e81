// The compilers in the package of the command. packages/cli/src/service/binary.ts unpacks the one that it needs.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { fail, root, run } from '../run.mjs';

/** Go's names for Node's. */
const SYSTEMS = { linux: 'linux', darwin: 'darwin', win32: 'windows' };
const PROCESSORS = { x64: 'amd64', arm64: 'arm64' };

export const PLATFORMS = Object.keys(SYSTEMS).flatMap((os) => Object.keys(PROCESSORS).map((cpu) => ({ os, cpu })));
export const THIS_PLATFORM = { os: process.platform, cpu: process.arch };

const COMMAND = './cmd/octavoc';
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** Runs Go outside the workspace, so that it takes the versions that `go install` does. */
function go(args, { os, cpu }) {
  if (!SYSTEMS[os] || !PROCESSORS[cpu]) fail(`Octavo has no compiler for ${os} on ${cpu}.`);
  const env = { GOOS: SYSTEMS[os], GOARCH: PROCESSORS[cpu], CGO_ENABLED: '0', GOWORK: 'off' };
  return run(['go', ...args], { cwd: join(root, 'go'), env, stdio: ['ignore', 'pipe', 'inherit'] }).stdout.trim();
}

function licenceIn(name, dir) {
  const files = readdirSync(dir).filter((file) => /^(licen[cs]e|copying|notice)(\.(md|txt|lucide))?$/i.test(file));
  if (files.length === 0) fail(`${name} is part of the compiler, but ${dir} has no licence file.`);
  return [`==== ${name}`, ...files.map((file) => readFileSync(join(dir, file), 'utf8').trim())].join('\n\n');
}

/** The licences of what is linked into the compilers. */
function licences(platforms) {
  const format = '{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}';
  const listed = platforms.flatMap((platform) => go(['list', '-deps', '-f', format, COMMAND], platform).split('\n'));
  const modules = [...new Set(listed)].sort().map((line) => line.split('\t'));
  // Not every distribution of Go keeps its licence in GOROOT. The modules in golang.org/x have the same text.
  const [, goDir] = modules.find(([name]) => name.startsWith('golang.org/x/'));
  const parts = [['Go', goDir], ['Lucide', join(root, 'go/internal/tool/icon')], ...modules];
  return `${parts.map(([name, dir]) => licenceIn(name, dir)).join('\n\n\n')}\n`;
}

export function writeCompilers(dir, platforms) {
  mkdirSync(dir, { recursive: true });
  for (const platform of platforms) {
    const binary = join(dir, `octavoc-${platform.os}-${platform.cpu}`);
    go(['build', '-trimpath', '-ldflags=-s -w', '-o', binary, COMMAND], platform);
    writeFileSync(`${binary}.br`, brotliCompressSync(readFileSync(binary), COMPRESSION));
    rmSync(binary);
  }
  writeFileSync(join(dir, 'LICENSES.txt'), licences(platforms));
}
