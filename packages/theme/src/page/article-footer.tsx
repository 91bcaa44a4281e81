import type { ComponentType, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { DateText } from '../shared/date.tsx';
import { type LabelledLink, Link } from '../shared/link.tsx';
import type { RootProps } from '../shared/props.ts';
import { TagList, type TagListProps } from './tag-list.tsx';

export interface ArticleFooterProps extends RootProps<'footer'> {
  tags?: readonly LabelledLink[];
  editUrl?: string;
  lastUpdate?: { date?: string; author?: string };
  locale?: string;
  tagListComponent?: ComponentType<TagListProps>;
}

/** What follows the text of a doc or post: its tags, the edit link and the last update. */
export function ArticleFooter({
  tags,
  editUrl,
  lastUpdate,
  locale,
  tagListComponent: Tags = TagList,
  className,
  ...props
}: ArticleFooterProps): ReactElement | null {
  const { date, author } = lastUpdate ?? {};
  if (!tags?.length && !editUrl && !date && !author) return null;
  return (
    <footer className={classNames('oc-article-footer', className)} {...props}>
      {tags?.length ? <Tags tags={tags} /> : null}
      {editUrl && (
        <Link className="oc-edit-link" href={editUrl}>
          Edit this page
        </Link>
      )}
      {(date || author) && (
        <p>
          {date ? 'Last updated on ' : 'Last updated'}
          {date && <DateText date={date} locale={locale} />}
          {author && ` by ${author}`}
        </p>
      )}
    </footer>
  );
}
