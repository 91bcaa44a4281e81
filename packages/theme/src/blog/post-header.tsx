import type { ComponentType, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { DateText } from '../shared/date.tsx';
import { Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';
import { Author, type AuthorProps } from './author.tsx';

export interface PostHeaderProps extends RootProps<'header'> {
  /** Absent when the post's own text holds the title. */
  title?: string;
  /** Makes it the header of a preview, whose title is an h2 that links to the post. */
  href?: string;
  date?: string;
  /** In minutes. */
  readingTime?: number;
  authors?: readonly AuthorProps[];
  authorComponent?: ComponentType<AuthorProps>;
  locale?: string;
}

export function PostHeader({
  title,
  href,
  date,
  readingTime,
  authors = [],
  authorComponent: Byline = Author,
  locale,
  className,
  ...props
}: PostHeaderProps): ReactElement {
  const t = useTranslate();
  const count = Math.ceil(readingTime ?? 0);
  return (
    <header className={classNames('oc-post-header', className)} {...props}>
      {(date || readingTime) && (
        // These are in the reader's language, also above an untranslated post.
        <p lang={locale}>
          {date && (
            <bdi>
              <DateText date={date} locale={locale} />
            </bdi>
          )}
          {readingTime ? (
            <span>
              <bdi>
                {t('theme.blog.post.readingTime.plurals', '{readingTime} min read|{readingTime} min read', {
                  readingTime: count,
                  count,
                })}
              </bdi>
            </span>
          ) : null}
        </p>
      )}
      {title &&
        (href ? (
          <h2>
            <Link href={href}>{title}</Link>
          </h2>
        ) : (
          <h1>{title}</h1>
        ))}
      {authors.length > 0 && (
        <div className="oc-authors">
          {authors.map((author, index) => (
            <Byline key={index} {...author} />
          ))}
        </div>
      )}
    </header>
  );
}
