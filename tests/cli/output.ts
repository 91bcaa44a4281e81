import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { octavoBin } from '../support/sites.ts';

/** The digest of each file in a folder, and an entry for each folder in it. */
export function snapshot(dir: string) {
  const entries = readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort();
  const digest = (name: string) => createHash('sha1').update(readFileSync(name)).digest('hex');
  return Object.fromEntries(
    entries.map((name) => [
      name.replaceAll('\\', '/'),
      statSync(join(dir, name)).isDirectory() ? 'folder' : digest(join(dir, name)),
    ]),
  );
}

export const read = (...names: string[]) => readFileSync(join(...names), 'utf8');

/** How many pages a build says that it has rendered. */
export const renderedPages = (stdout: string) => Number(/prerender .* (\d+) pages?/.exec(stdout)?.[1]);

/** Starts `octavo` in a process group of its own. */
export function startOctavo(...args: string[]) {
  const child = spawn(process.execPath, [octavoBin, ...args], { detached: true });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].on('data', (text) => {
      printed[stream] += text;
    });
  }
  // The compiler shares standard error, so this also waits for that.
  const ended = new Promise<typeof printed & { status: number | null }>((resolve) => {
    child.on('close', (status) => resolve({ ...printed, status }));
  });
  return { child, ended };
}

export function manyDocs(count: number, word = 'tide') {
  const docs = Array.from({ length: count }, (_, i) => [
    `docs/part-${Math.floor(i / 20)}/page-${i}.md`,
    `# Page ${i}\n\nThe ${word} of page ${i}.\n\n## Detail\n\n\`\`\`js\nconst ${word} = ${i};\n\`\`\`\n`,
  ]);
  return Object.fromEntries(docs) as Record<string, string>;
}
