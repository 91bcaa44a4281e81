// An installed package holds a compressed compiler for each platform, so that one lock file serves them all. It is
// unpacked when it is first needed, so it needs no install script, and no file mode from the system that packed it.
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { CliError } from '../errors.ts';
import { ownFile } from '../installation.ts';

export const EXTENSION: string = process.platform === 'win32' ? '.exe' : '';
const PLATFORM = `${process.platform}-${process.arch}`;
const DIR = ownFile('compilers');
const ARCHIVE = join(DIR, `octavoc-${PLATFORM}.br`);

let executable = join(DIR, `octavoc-${PLATFORM}${EXTENSION}`);

/** Another process may be unpacking it too, or already running it. */
function writeExecutable(program: Buffer) {
  const partial = `${executable}.${process.pid}`;
  try {
    writeFileSync(partial, program, { mode: 0o755 });
    renameSync(partial, executable);
  } catch (thrown) {
    if (existsSync(partial)) rmSync(partial);
    if (!existsSync(executable)) throw thrown;
  }
}

function unpack() {
  if (!existsSync(ARCHIVE)) {
    const platforms = readdirSync(DIR).flatMap((name) => /^octavoc-(.+)\.br$/.exec(name)?.[1] ?? []);
    throw new CliError(
      `this copy of Octavo has no compiler for ${PLATFORM}, only for ${platforms.join(', ')}. ` +
        'Install a tarball that was packed without --current, or set OCTAVOC_PATH to an octavoc executable.',
    );
  }
  const program = brotliDecompressSync(readFileSync(ARCHIVE));
  try {
    writeExecutable(program);
  } catch {
    // The package is read-only, as one is that another user has installed.
    const temporary = mkdtempSync(join(tmpdir(), 'octavo-'));
    process.on('exit', () => rmSync(temporary, { recursive: true, force: true, maxRetries: 3 }));
    executable = join(temporary, `octavoc${EXTENSION}`);
    writeExecutable(program);
  }
}

/** The executable for this platform. A checkout has none. */
export function packedCompiler(): string | undefined {
  if (!existsSync(DIR)) return undefined;
  if (!existsSync(executable)) unpack();
  return executable;
}
