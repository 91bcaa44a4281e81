import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { htmlFile, type Page, parseSite } from '@octavo/manifest';
import type { Browser } from '@playwright/test';
import { newTab } from './tab.ts';

export interface SitePage {
  path: string;
  title: string;
  /** Its HTML. */
  file: string;
  /** Names its docs version, or is `default`. */
  tag: string;
  /** The tags that a reader there would search. A site with one version needs none. */
  tags?: string[];
}

export interface PageWithText extends SitePage {
  headings: { id: string; text: string }[];
  sentences: string[];
  code: string[];
}

/** The pages of a built site that were written in Markdown. */
export function listPages(out: string): SitePage[] {
  const data = join(out, '_octavo');
  const read = (file: string) => readFileSync(join(data, file), 'utf8');
  const site = parseSite(read('site.json'));
  const versions = site.collections[0]?.versions ?? [];
  const latest = versions.find((version) => version.isLast)?.name;
  return readdirSync(data, { recursive: true, encoding: 'utf8' })
    .filter((file) => /^pages\b.*\.json$/.test(file))
    .sort()
    .flatMap((file) => {
      const page: Page = JSON.parse(read(file));
      if (!('body' in page) || page.unlisted || page.noIndex) return [];
      const { path, plainTitle: title = page.title } = page;
      const version = page.kind === 'doc' ? page.version : undefined;
      const tags = versions.length > 1 ? ['default', `version-${version ?? latest}`] : undefined;
      const tag = version ? `version-${version}` : 'default';
      return [{ path, title, tag, tags, file: join(out, htmlFile(site, path)) }];
    });
}

/** Adds to each page the headings, prose and code that its HTML shows. */
export async function withText(browser: Browser, pages: SitePage[]): Promise<PageWithText[]> {
  const tab = await newTab(browser);
  const result = [];
  for (const page of pages)
    result.push({ ...page, ...(await tab.evaluate(readText, readFileSync(page.file, 'utf8'))) });
  await tab.close();
  return result;
}

/** Runs in the browser. */
function readText(html: string) {
  const body = new DOMParser().parseFromString(html, 'text/html').querySelector('article .oc-prose');
  if (!body) throw new Error('A page has no article.');
  const take = <T>(selector: string, read: (element: Element) => T) =>
    [...body.querySelectorAll(selector)].map((element) => {
      element.replaceWith(' ');
      return read(element);
    });
  take('script, style', () => {});
  const code = take('pre', (element) => element.textContent);
  const headings = take('h1, h2, h3, h4, h5, h6', ({ id, textContent }) => ({ id, text: textContent.trim() }));
  for (const block of body.querySelectorAll('p, li, td, th, div, summary, figcaption, br, button, label')) {
    block.before('\0');
    block.after('\0');
  }
  const sentences = body.textContent.split(/\0|[.!?:;]\s/).filter((sentence) => sentence.trim());
  return { code, headings, sentences };
}
