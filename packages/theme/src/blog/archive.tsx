import { type ReactElement, useMemo } from 'react';
import { classNames } from '../shared/class-names.ts';
import { DateText, formatDate } from '../shared/date.tsx';
import { isolate } from '../shared/isolate.tsx';
import { Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import { type RootProps, useSharedRef } from '../shared/props.ts';
import { renderRows } from '../virtual/render-rows.tsx';
import type { VirtualRow } from '../virtual/row-window.ts';
import { useVirtualRows } from '../virtual/use-virtual-rows.tsx';

interface ArchivedPost {
  title: string;
  path: string;
  /** In RFC 3339 form, in UTC. */
  date?: string;
}

export interface ArchiveProps extends RootProps<'div'> {
  posts: readonly ArchivedPost[];
  locale?: string;
}

function groupByYear(posts: readonly ArchivedPost[], locale: string | undefined) {
  const rows: VirtualRow[] = [];
  const years: { year: string; index: number; entries: (ArchivedPost & { index: number; end: number })[] }[] = [];
  for (const post of posts) {
    const year = post.date ? formatDate({ date: post.date, locale, format: 'year' }) : '';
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
export function Archive({ posts, locale, className, ref: outerRef, ...props }: ArchiveProps): ReactElement {
  const t = useTranslate();
  const ref = useSharedRef(outerRef);
  const { rows, years } = useMemo(() => groupByYear(posts, locale), [posts, locale]);
  const [view, virtualizer] = useVirtualRows(rows, ref, 'page');
  return (
    <div ref={ref} className={classNames('oc-archive', className)} {...props}>
      {years.map(({ year, index, entries }) => (
        <section key={index}>
          <h2 {...view?.rowProps(index)} suppressHydrationWarning>
            {year || t('octavo.blog.undated', 'Undated')}
          </h2>
          <ul>
            {renderRows(entries, view, (post) => (
              <li key={post.path} {...view?.rowProps(post.index)}>
                <Link href={post.path}>
                  <span>{isolate(post.title)}</span>
                  {post.date && <DateText date={post.date} locale={locale} format="day" />}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {virtualizer}
    </div>
  );
}
