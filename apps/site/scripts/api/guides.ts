import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A hand-written page that links to an API page. */
export interface Guide {
  title: string;
  description?: string;
  /** Its path below the docs folder. */
  file: string;
}

const frontMatterValue = (markdown: string, key: string) =>
  new RegExp(`^${key}: (["']?)(.+)\\1$`, 'm').exec(markdown)?.[2];

/** Finds the guides that link to each API page, by the page's slug. */
export function findGuides(docsFolder: string): Map<string, Guide[]> {
  const guides = new Map<string, Guide[]>();
  const files = readdirSync(docsFolder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.mdx?$/.test(file));
  for (const file of files.map((name) => name.replaceAll('\\', '/')).sort()) {
    const markdown = readFileSync(join(docsFolder, file), 'utf8');
    const slugs = new Set(markdown.match(/(?<=\/docs\/api\/)[\w-]+/g));
    if (slugs.size === 0) continue;

    const title = frontMatterValue(markdown, 'title');
    if (!title) throw new Error(`${file} links to an API page, which needs its title to link back. Add \`title:\`.`);
    const guide = { title, description: frontMatterValue(markdown, 'description'), file };
    for (const slug of slugs) guides.set(slug, [...(guides.get(slug) ?? []), guide]);
  }
  return guides;
}
