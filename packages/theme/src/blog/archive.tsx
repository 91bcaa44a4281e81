import { type ReactElement, useMemo, useRef } from 'react';
import { DateText } from '../shared/date.tsx';
import { Link } from '../shared/link.tsx';
import { renderRows } from '../virtual/render-rows.tsx';
import { useVirtualRows, type VirtualRow } from '../virtual/use-virtual-rows.ts';

interface ArchivedPost {
  title: string;
  path: string;
  /** In RFC 3339 form, in UTC. */
  date?: string;
}

export interface ArchiveProps {
  posts: readonly ArchivedPost[];
  locale?: string;
}

function groupByYear(posts: readonly ArchivedPost[]) {
  const rows: VirtualRow[] = [];
  const years: { year: string; index: number; entries: (ArchivedPost & { index: number; end: number })[] }[] = [];
  for (const post of posts) {
    const year = post.date?.slice(0, 4) ?? 'Undated';
    if (years.at(-1)?.year !== year) {
      years.push({ year, index: rows.length, entries: [] });
      rows.push({ key: `before ${post.path}` });
    }
    years.at(-1)?.entries.push({ ...post, index: rows.length, end: rows.length + 1 });
    rows.push({ key: post.path });
  }
  return { rows, years };
}

/** Every post, by year. It is prerendered whole, and a long one is virtualised in the browser. */
export function Archive({ posts, locale }: ArchiveProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const { rows, years } = useMemo(() => groupByYear(posts), [posts]);
  const view = useVirtualRows(rows, ref, 'page');
  return (
    <div ref={ref} className="oc-archive">
      {years.map(({ year, index, entries }) => (
        <section key={index}>
          <h2 {...view?.rowProps(index)}>{year}</h2>
          <ul>
            {renderRows(entries, view, (post) => (
              <li key={post.path} {...view?.rowProps(post.index)}>
                <Link href={post.path}>
                  <span>{post.title}</span>
                  {post.date && <DateText date={post.date} locale={locale} format="day" />}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
