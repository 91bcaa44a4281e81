// Fontsource splits a font into files by ranges of characters, so a card reads only the few that it needs.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findPackage } from './packages.ts';

export interface Subset {
  file: string;
  ranges: [first: number, last: number][];
}

const known = new Map<string, Subset[]>();

function readSubsets(dir: string, family: string): Subset[] {
  const ranges: Record<string, string> = JSON.parse(readFileSync(join(dir, 'unicode.json'), 'utf8'));
  // The files for signs have few of those that their ranges name.
  const forText = Object.entries(ranges).filter(([name]) => name !== 'math' && name !== 'symbols');
  return forText.map(([name, list]) => ({
    file: join(dir, 'files', `${family}-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`),
    ranges: list.split(',').map((range) => {
      const [first = 0, last = first] = range.match(/[\da-f]+/gi)?.map((digits) => Number.parseInt(digits, 16)) ?? [];
      return [first, last];
    }),
  }));
}

/** The files of these packages, in their order. */
export function subsetsOf(siteDir: string, packages: string[]): Subset[] {
  return packages.flatMap((name) => {
    const dir = findPackage(siteDir, name) ?? name;
    const subsets = known.get(dir) ?? readSubsets(dir, basename(name));
    known.set(dir, subsets);
    return subsets;
  });
}

export function covers({ ranges }: Subset, character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return ranges.some(([first, last]) => first <= code && code <= last);
}
