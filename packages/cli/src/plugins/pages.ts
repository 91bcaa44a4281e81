import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { PluginLocale } from '../service/protocol.ts';
import { isObject } from './instance.ts';
import type { GeneratedPage } from './types.ts';

const PAGE_FILE = /\.mdx?$|(^|\/)_category_\.(json|ya?ml)$/i;

/** The innermost of the folders of pages that holds a file. */
const folderOf = (file: string, { folders }: PluginLocale) =>
  Object.keys(folders)
    .filter((dir) => dir === '.' || file.startsWith(`${dir}/`))
    .sort((a, b) => b.length - a.length)[0];

/** Reads one of the pages that `generatePages` returns. */
export function readPage(page: unknown, siteDir: string, locale: PluginLocale): GeneratedPage {
  if (!isObject(page) || typeof page.file !== 'string' || typeof page.content !== 'string') {
    throw new Error('a page needs a file and a content, both as strings');
  }
  const file = posix.normalize(page.file.replaceAll('\\', '/'));
  if (!PAGE_FILE.test(file) || /^(\.\.)?\//.test(file) || !folderOf(file, locale)) {
    throw new Error(`${page.file} is not a Markdown file in one of: ${Object.keys(locale.folders).join(', ')}`);
  }
  if (existsSync(join(siteDir, file))) throw new Error(`${file} would take the place of a file of the site`);
  return { file, content: page.content };
}

/** Where the translation of a page lies. */
export function translationOf(file: string, locale: PluginLocale): string {
  const dir = folderOf(file, locale) ?? '.';
  return posix.join(locale.folders[dir] ?? '', posix.relative(dir, file));
}
