import type { Hit } from '../provider.ts';

export interface Row {
  hit: Hit;
  /** Set for a section that is listed under its page. */
  nested?: boolean;
}

export interface Group {
  label: string;
  rows: Row[];
}

const pageOf = (hit: Hit) => hit.url.split('#')[0];

/** Groups come in the order of their best hits. A section goes under its page if that ranks higher. */
export function groupHits(hits: Hit[]): Group[] {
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
