import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { htmlFile } from '../../packages/manifest/dist/index.js';

/**
 * The pages of a built site that were written in Markdown. A page's `tags` are those that a reader there would
 * search: its own version's and `default`. They are absent on a site with one version, which needs no filter.
 */
export function listPages(out) {
  const data = join(out, '_octavo');
  const read = (file) => JSON.parse(readFileSync(join(data, file), 'utf8'));
  const site = read('site.json');
  const versions = site.collections[0]?.versions ?? [];
  const latest = versions.find((version) => version.isLast)?.name;
  return readdirSync(data, { recursive: true })
    .filter((file) => /^pages\b.*\.json$/.test(file))
    .sort()
    .flatMap((file) => {
      const { body, unlisted, noIndex, path, title, version } = read(file);
      if (!body || unlisted || noIndex) return [];
      const tags = versions.length > 1 ? ['default', `version-${version ?? latest}`] : undefined;
      const tag = version ? `version-${version}` : 'default';
      return [{ path, title, tag, tags, file: join(out, htmlFile(site, path)) }];
    });
}

/** Adds to each page the headings, prose and code that its HTML shows. */
export async function withText(browser, pages) {
  const tab = await browser.newPage();
  const result = [];
  for (const page of pages)
    result.push({ ...page, ...(await tab.evaluate(readText, readFileSync(page.file, 'utf8'))) });
  await tab.close();
  return result;
}

/** Runs in the browser. */
function readText(html) {
  const body = new DOMParser().parseFromString(html, 'text/html').querySelector('article .oc-prose');
  const take = (selector, read) =>
    [...body.querySelectorAll(selector)].map((element) => {
      element.replaceWith(' ');
      return read(element);
    });
  take('script, style, .oc-missing > :first-child', () => {});
  const code = take('pre', (element) => element.textContent);
  const headings = take('h1, h2, h3, h4, h5, h6', ({ id, textContent }) => ({ id, text: textContent.trim() }));
  for (const block of body.querySelectorAll('p, li, td, th, div, summary, figcaption, br, button, label')) {
    block.before('\0');
    block.after('\0');
  }
  const sentences = body.textContent.split(/\0|[.!?:;]\s/).filter((sentence) => sentence.trim());
  return { code, headings, sentences };
}
