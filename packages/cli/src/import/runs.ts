// Runs the compiler and the build on the new site, and reads what they say.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ownFile } from '../installation.ts';
import { findCompiler } from '../service/binary.ts';

export interface Problem {
  level: string;
  message: string;
  code?: string;
  hint?: string;
  file?: string;
  line?: number;
}

export interface Outcome {
  passed: boolean;
  problems: Problem[];
  /** The number of pages, as the build words it. */
  pages?: string;
}

function run(command: string, args: string[]) {
  const result = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    env: { ...process.env, NO_COLOR: '1' },
  });
  if (result.error) throw result.error;
  return result;
}

/** The routes of a site, or of one of its locales, which begin with its base URL. Absent if it has no valid settings. */
export function listRoutes(siteDir: string, locale?: string): string[] | undefined {
  const { stdout } = run(findCompiler(), ['list', siteDir, ...(locale ? ['--locale', locale] : [])]);
  return stdout.startsWith('{') ? JSON.parse(stdout).routes : undefined;
}

/** What the compiler finds by itself, which runs none of the site's code. */
export function check(siteDir: string): Outcome {
  const all: Problem[] = JSON.parse(run(findCompiler(), ['check', siteDir, '--format', 'json']).stdout);
  const problems = all.filter(({ code }) => code !== 'needs-node');
  return { passed: problems.every(({ level }) => level !== 'error'), problems };
}

const PROBLEM = /^(?:(.+?)(?::(\d+)(?::\d+)?)?: )?(error|warning): (.*?)(?: \[([a-z-]+)\])?$((?:\n[ \t].*)*)/gm;

/** Builds a site into `workDir/build`, in a process of its own, since its code may do anything. */
export function build(siteDir: string, workDir: string): Outcome {
  const folders = ['--out', join(workDir, 'build'), '--cache-dir', join(workDir, 'cache')];
  const { status, stdout, stderr } = run(process.execPath, [
    ownFile('main.js'),
    'build',
    siteDir,
    '--all-diagnostics',
    ...folders,
  ]);
  const problems = Array.from(
    stderr.matchAll(PROBLEM),
    ([, file, line, level = '', message = '', code, rest = '']): Problem => {
      return { level, message, code, file, line: Number(line) || undefined, hint: /^ +hint: (.*)/m.exec(rest)?.[1] };
    },
  ).filter(({ level, code }) => code || (level === 'error' && status !== 0));
  const said = stderr
    .slice(Math.max(stderr.lastIndexOf('octavo: '), 0))
    .replace('octavo: ', '')
    .trim()
    .split('\n');
  // The line at which a page failed follows the reason.
  for (const problem of problems) if (problem.message === 'it fails here') problem.message = said[0] ?? '';
  if (status !== 0 && problems.every(({ level }) => level !== 'error')) {
    problems.push({ level: 'error', message: said.slice(0, 3).join(' ') || 'the build was stopped' });
  }
  return { passed: status === 0, problems, pages: /^Built (.+?) into /m.exec(stdout)?.[1] };
}
