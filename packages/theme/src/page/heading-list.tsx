import type { ReactElement } from 'react';
import { markup } from '../shared/markup.ts';

export interface TocHeading {
  id: string;
  /** Inline HTML. */
  value: string;
  level: number;
}

/** Nests each heading under the nearest shallower one before it, whatever levels are skipped. */
export function renderHeadings(headings: readonly TocHeading[], activeId?: string): ReactElement | null {
  const groups: { heading: TocHeading; below: TocHeading[] }[] = [];
  for (const heading of headings) {
    const last = groups.at(-1);
    if (last && heading.level > last.heading.level) last.below.push(heading);
    else groups.push({ heading, below: [] });
  }
  if (groups.length === 0) return null;
  return (
    <ul>
      {groups.map(({ heading: { id, value }, below }, index) => (
        <li key={index}>
          <a href={`#${id}`} aria-current={id === activeId ? 'location' : undefined} {...markup(value || id)} />
          {renderHeadings(below, activeId)}
        </li>
      ))}
    </ul>
  );
}
