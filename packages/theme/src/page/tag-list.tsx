import type { ReactElement } from 'react';
import { type LabelledLink, Link } from '../shared/link.tsx';

export interface TagListProps {
  tags: readonly (LabelledLink & { count?: number; description?: string })[];
}

export function TagList({ tags }: TagListProps): ReactElement {
  return (
    <ul className="oc-tags" aria-label="Tags">
      {tags.map(({ label, href, count, description }) => (
        <li key={href}>
          <Link href={href} rel="tag" title={description}>
            {label}
            {count !== undefined && <small>{count}</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
