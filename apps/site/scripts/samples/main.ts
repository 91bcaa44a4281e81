// Type-checks the samples of the given Markdown files and folders, or of all of content/.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkSamples } from './check.ts';
import { findSamples } from './find.ts';

const CONTENT = fileURLToPath(new URL('../../../../content', import.meta.url));

// pnpm runs a script in its package, and names the caller's folder in INIT_CWD.
const callerFolder = process.env.INIT_CWD ?? process.cwd();

function pagesIn(path: string): string[] {
  if (!existsSync(path)) {
    console.error(`${path}: no such file or folder`);
    process.exit(2);
  }
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => /\.mdx?$/i.test(name));
  return names.sort().map((name) => join(path, name));
}

const paths = process.argv.slice(2).map((path) => resolve(callerFolder, path));
const pages = (paths.length > 0 ? paths : [CONTENT]).flatMap(pagesIn);
const samples = pages.flatMap((page) => findSamples(relative(callerFolder, page), readFileSync(page, 'utf8')));

const problems = checkSamples(samples);
for (const { page, line, column, message } of problems) console.error(`${page}:${line}:${column}: error: ${message}`);

const optedOut = samples.filter((sample) => sample.optedOut).length;
const tooManyOptedOut = optedOut > 0 && optedOut * 5 >= samples.length;
if (tooManyOptedOut) console.error('error: one sample in five or more is marked nocheck; make some of them complete');

console.log(`${samples.length} samples in ${pages.length} pages: ${problems.length} errors, ${optedOut} nocheck`);
process.exitCode = problems.length > 0 || tooManyOptedOut ? 1 : 0;
