// Sites whose output or time could grow with the square of their size.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from './bench.ts';
import { writeFiles } from './files.ts';

export interface Shape {
  name: string;
  /** The larger of the two sizes that are compared. */
  size: number;
  files: (size: number) => [name: string, text: string][];
}

const times = <Item>(count: number, make: (n: number) => Item) => Array.from({ length: count }, (_, n) => make(n));
const day = (n: number) => new Date(Date.UTC(2000, 0, 1 + n)).toISOString().slice(0, 10);
const PAGES_PER_VERSION = 20;

export const SHAPES: Shape[] = [
  {
    name: 'posts with sidebarCount: ALL',
    size: 2000,
    files: (size) => [
      ['octavo.yaml', 'blog: {sidebarCount: ALL}'],
      ...times<[string, string]>(size, (n) => [
        `blog/${day(n)}-entry.md`,
        `# Entry ${n}\n\nText.\n\n<!-- truncate -->`,
      ]),
    ],
  },
  {
    name: 'pages of a folder with DocCardList',
    size: 2000,
    files: (size) => times(size, (n) => [`docs/all/topic${n}.mdx`, `# Topic ${n}\n\nText.\n\n<DocCardList />`]),
  },
  {
    name: `versions of ${PAGES_PER_VERSION} pages`,
    size: 100,
    files: (size) => [
      ['octavo.yaml', 'docs: {includeCurrentVersion: false}\nnavbar: {items: [{type: docsVersionDropdown}]}'],
      ['versions.json', JSON.stringify(times(size, (n) => `${size - n}.0`))],
      ...times<[string, string]>(size * PAGES_PER_VERSION, (n) => [
        `versioned_docs/version-${(n % size) + 1}.0/topic${Math.floor(n / size)}.md`,
        `# Topic ${Math.floor(n / size)}\n\nText.`,
      ]),
    ],
  },
  {
    name: 'footnotes in a page',
    size: 20_000,
    files: (size) => [['docs/a.md', times(size, (n) => `Claim[^${n}].\n\n[^${n}]: Source ${n}.\n\n`).join('')]],
  },
];

/** Pages that each have JavaScript of their own. */
export const scriptedPage = (n: number, factor = 2): string =>
  `# Topic ${n}\n\nThe depth is {Math.abs(${n} * ${factor})} m.\n`;

export function writeShape(bench: Bench, files: [name: string, text: string][]): string {
  const dir = mkdtempSync(join(bench.workDir, 'content-'));
  writeFiles(dir, Object.fromEntries(files));
  return dir;
}
