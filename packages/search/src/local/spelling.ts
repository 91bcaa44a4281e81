import type { SiteIndex } from './site-index.ts';

const MIN_LENGTH = 3;
/** Each correction may cost a shard. */
const MAX_CORRECTIONS = 4;

/** Whether one letter added, dropped or changed, or two neighbours swapped, makes one word of the other. */
function oneTypoApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const sameFrom = (inA: number, inB: number) => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return sameFrom(1, 1) || sameFrom(1, 0) || sameFrom(0, 1) || (swapped && sameFrom(2, 2));
}

/** The site's words that are one typo from a token, those of headings first. */
export async function correctionsOf(index: SiteIndex, token: string): Promise<string[]> {
  const letters = [...token];
  if (letters.length < MIN_LENGTH) return [];
  // A typo spares the first two letters or the last two, unless it is in the middle of a short word.
  const ends = [letters.slice(0, 2), letters.slice(-2)];
  if (letters.length <= 4) ends.push([letters[0] ?? '', letters[2] ?? '']);
  const files = await Promise.all(ends.map(index.spellings));
  const found = [0, 1].flatMap((tier) =>
    files
      .flatMap((file) => file[tier]?.filter((word) => oneTypoApart(word, token)) ?? [])
      .sort((a, b) => b.length - a.length),
  );
  return [...new Set(found)].slice(0, MAX_CORRECTIONS);
}
