import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { type LabelledLink, Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface TagListProps extends RootProps<'ul'> {
  tags: readonly (LabelledLink & { count?: number; description?: string })[];
}

export function TagList({ tags, className, ...props }: TagListProps): ReactElement {
  const t = useTranslate();
  const distinct = new Map(tags.map((tag) => [`${tag.href} ${tag.label}`, tag]));
  return (
    <ul className={classNames('oc-tags', className)} aria-label={t('theme.tags.tagsListLabel', 'Tags')} {...props}>
      {[...distinct].map(([key, { label, href, count, description }]) => (
        <li key={key}>
          <Link href={href} rel="tag" title={description}>
            {label}
            {count !== undefined && <small>{count}</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
