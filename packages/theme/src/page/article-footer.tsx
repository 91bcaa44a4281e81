import type { ComponentType, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { DateText } from '../shared/date.tsx';
import { type LabelledLink, Link } from '../shared/link.tsx';
import { useTranslate, withElements } from '../shared/messages.tsx';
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
  const t = useTranslate();
  const { date, author } = lastUpdate ?? {};
  if (!tags?.length && !editUrl && !date && !author) return null;
  return (
    <footer className={classNames('oc-article-footer', className)} {...props}>
      {tags?.length ? <Tags tags={tags} /> : null}
      {editUrl && (
        <Link className="oc-edit-link" href={editUrl}>
          {t('theme.common.editThisPage', 'Edit this page')}
        </Link>
      )}
      {(date || author) && (
        <p>
          {withElements(t('theme.lastUpdated.lastUpdatedAtBy', 'Last updated{atDate}{byUser}'), {
            atDate: date
              ? withElements(t('theme.lastUpdated.atDate', ' on {date}'), {
                  date: <DateText date={date} locale={locale} />,
                })
              : '',
            byUser: author
              ? withElements(t('theme.lastUpdated.byUser', ' by {user}'), { user: <bdi>{author}</bdi> })
              : '',
          })}
        </p>
      )}
    </footer>
  );
}
