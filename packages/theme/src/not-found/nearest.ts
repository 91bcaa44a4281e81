import type { LabelledLink } from '../shared/link.tsx';

const MAX_PAGES = 8;
/** Names less alike than this have nothing to do with each other. */
const LEAST_LIKENESS = 0.6;
/** Longer names are compared by their start, which bounds the work for any address. */
const MAX_NAME = 64;

/** The folders and the name in a path, without what a reader may have added: capitals, an extension, `index`. */
export function segmentsOf(path: string, baseUrl: string): string[] {
  const below = path.startsWith(baseUrl) ? path.slice(baseUrl.length) : path;
  const bare = below.toLowerCase().replace(/(^|\/)index\.\w+$|\.(html?|mdx?)$/, '');
  return bare.split('/').flatMap((segment) => segment.slice(0, MAX_NAME) || []);
}

/** The edit distance, in which swapping two neighbours is one edit. */
function editDistance(a: string, b: string) {
  let [older, above]: [number[], number[]] = [[], Array.from({ length: b.length + 1 }, (_, j) => j)];
  const at = (row: number[], j: number) => row[j] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(older, j - 2) + 1 : Infinity;
      row[j] = Math.min(at(above, j) + 1, at(row, j - 1) + 1, at(above, j - 1) + Number(a[i - 1] !== b[j - 1]), swap);
    }
    [older, above] = [above, row];
  }
  return at(above, b.length);
}

/** From 0 to 1. A name that was cut short or added to counts as alike. */
function likeness(a: string, b: string) {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const holds = short.length >= 3 && long.includes(short);
  return Math.max(1 - editDistance(a, b) / long.length, holds ? 0.7 : 0);
}

/**
 * Picks the pages that a missing address most likely meant: one whose name was mistyped or that has moved, or those in
 * a folder of that name. Failing that, those of the deepest folder in the address that has any.
 */
export function nearestPages(path: string, candidates: readonly LabelledLink[], baseUrl: string): LabelledLink[] {
  const wanted = segmentsOf(path, baseUrl);
  const name = wanted.at(-1) ?? '';
  const pages = new Map<string, LabelledLink>();
  for (const page of candidates) if (!pages.has(page.href)) pages.set(page.href, page);

  const scored = [...pages.values()].map((page) => {
    const segments = segmentsOf(page.href.replace(/[?#].*/, ''), baseUrl);
    // Pages in a folder of the name come just after a page of the name.
    const alike = Math.max(
      0,
      ...segments.map((each, depth) => likeness(name, each) * (depth === segments.length - 1 ? 1 : 0.95)),
    );
    const differsAt = wanted.findIndex((each, depth) => each !== segments[depth]);
    const shared = differsAt < 0 ? wanted.length : differsAt;
    return { page, alike, shared, score: alike + (0.3 * shared) / wanted.length };
  });
  const similar = scored.filter(({ alike }) => alike >= LEAST_LIKENESS).sort((a, b) => b.score - a.score);
  const deepest = scored.reduce((most, { shared }) => Math.max(most, shared), 1);
  const chosen = similar.length > 0 ? similar : scored.filter(({ shared }) => shared === deepest);
  return chosen.slice(0, MAX_PAGES).map(({ page }) => page);
}
