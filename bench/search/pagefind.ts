import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { SitePage } from './pages.ts';

const VERSION = '1.6.0';

type Outcome = Promise<{ errors: string[] }>;

interface Pagefind {
  createIndex(): Promise<{
    index: {
      addHTMLFile(file: { url: string; content: string }): Outcome;
      writeFiles(options: { outputPath: string }): Outcome;
    };
  }>;
  close(): Promise<null>;
}

async function install(work: string): Promise<Pagefind> {
  const folder = join(work, `pagefind-${VERSION}`);
  const entry = join(folder, 'entry.mjs');
  if (!existsSync(entry)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{}');
    execSync(`npm install --silent pagefind@${VERSION}`, { cwd: folder, stdio: 'inherit' });
    writeFileSync(entry, "export * from 'pagefind';");
  }
  return import(pathToFileURL(entry).href);
}

/** Indexes the article of each page, and nothing around it, as a site that set Pagefind up with care would. */
export async function indexWithPagefind(work: string, pages: SitePage[], out: string): Promise<void> {
  rmSync(out, { recursive: true, force: true });
  const pagefind = await install(work);
  const check = ({ errors }: Awaited<Outcome>) => {
    if (errors.length) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
  };
  const { index } = await pagefind.createIndex();
  for (const { path, file, tag, tags } of pages) {
    const attributes = `data-pagefind-body${tags ? ` data-pagefind-filter="tag:${tag}"` : ''}`;
    const content = readFileSync(file, 'utf8').replace('<article', `<article ${attributes}`);
    check(await index.addHTMLFile({ url: path, content }));
  }
  check(await index.writeFiles({ outputPath: out }));
  await pagefind.close();
}
