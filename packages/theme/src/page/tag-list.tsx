import type { ReactElement } from 'react';
import { type LabelledLink, Link } from '../shared/link.tsx';

export interface TagListProps {
  tags: readonly (LabelledLink & { count?: number; description?: string })[];
}

export function TagList({ tags }: TagListProps): ReactElement {
  const distinct = new Map(tags.map((tag) => [`${tag.href} ${tag.label}`, tag]));
  return (
    <ul className="oc-tags" aria-label="Tags">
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
