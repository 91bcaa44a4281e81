import type { Hit, SearchResults } from '../provider.ts';

export interface Row {
  hit: Hit;
  /** Set for a section that is listed under its page. */
  nested?: boolean;
}

export interface Group {
  /** Absent where the rows of all groups stand together. */
  label?: string;
  rows: Row[];
}

const pageOf = (hit: Hit) => hit.url.split('#')[0];

/**
 * Results that can be filtered by group keep their order. Otherwise groups come in the order of their best hits, and a
 * section goes under its page if that ranks higher.
 */
export function groupHits({ hits, groups: filters }: SearchResults): Group[] {
  if (filters) return [{ rows: hits.map((hit) => ({ hit })) }];
  const groups = new Map<string, Row[]>();
  for (const hit of hits) {
    const rows = groups.get(hit.group) ?? [];
    groups.set(hit.group, rows);
    const parent = rows.findIndex((row) => !row.hit.parents.length && pageOf(row.hit) === pageOf(hit));
    if (parent < 0) {
      rows.push({ hit });
    } else {
      let end = parent + 1;
      while (rows[end]?.nested) end++;
      rows.splice(end, 0, { hit, nested: true });
    }
  }
  return [...groups].map(([label, rows]) => ({ label, rows }));
}
