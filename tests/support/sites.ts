import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { borrowBundle } from './shared-bundles.ts';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
export const octavoBin = join(repository, 'packages/cli/bin/octavo.js');
const octavocBin = join(repository, 'go/bin', process.platform === 'win32' ? 'octavoc.exe' : 'octavoc');

/** A folder of real Docusaurus sites. Tests that need it skip without it. */
export const corpus = process.env.OCTAVO_CORPUS;

/** File contents by name, or the same as a txtar archive. */
export type Files = Record<string, string | Uint8Array> | string;

const scratchFolders: string[] = [];

/** Makes a folder outside the checkout, which `removeScratch` removes. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'octavo-test-'));
  scratchFolders.push(folder);
  return folder;
}

export function removeScratch() {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function parseTxtar(archive: string) {
  const [, ...parts] = archive.split(/^-- (.+) --\n/m);
  const files: Record<string, string> = {};
  for (let i = 0; i < parts.length; i += 2) files[parts[i]] = parts[i + 1];
  return files;
}

export function writeSite(files: Files, folder = join(scratch(), 'site')) {
  for (const [name, content] of Object.entries(typeof files === 'string' ? parseTxtar(files) : files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const captured = { encoding: 'utf8', maxBuffer: 1 << 28 } as const;

export const octavo = (...args: string[]) => spawnSync(process.execPath, [octavoBin, ...args], captured);
export const octavoc = (...args: string[]) => spawnSync(octavocBin, args, captured);

/** Builds a site folder as a user would, and returns the output folder. Without `--no-cache`, sites share bundles. */
export function buildSite(site: string, ...flags: string[]) {
  const out = join(scratch(), 'build');
  const cache = flags.includes('--no-cache') ? undefined : scratch();
  const shareBundle = cache && borrowBundle(site, cache, flags);
  const { status, stderr } = octavo('build', site, '--out', out, ...(cache ? ['--cache-dir', cache] : []), ...flags);
  if (status !== 0) throw new Error(`octavo build exited with ${status}:\n${stderr}`);
  if (shareBundle) shareBundle();
  return out;
}

/** Runs `octavo serve` or `octavo dev` on a free port. The URL ends with the site's base URL. */
export function startServer(command: 'serve' | 'dev', folder: string, ...flags: string[]) {
  const server = spawn(process.execPath, [octavoBin, command, folder, '--port', '0', ...flags]);
  return new Promise<{ url: string; stop: () => void }>((resolve, reject) => {
    let printed = '';
    server.stderr.on('data', (text) => {
      printed += text;
    });
    server.stdout.on('data', (text) => {
      const url = /http:\/\/\S+/.exec(String(text))?.[0];
      if (url) resolve({ url, stop: () => server.kill() });
    });
    server.on('exit', (status) => reject(new Error(`octavo ${command} exited with ${status}:\n${printed}`)));
  });
}
