import type { ComponentType, ReactElement } from 'react';
import { Link } from '../shared/link.tsx';
import type { TagListProps } from './tag-list.tsx';

function TagCards({ tags }: Pick<TagListProps, 'tags'>) {
  return (
    <ul className="oc-cards oc-tag-cards">
      {tags.map(({ label, href, count, description }) => (
        <li key={href}>
          <Link className="oc-card" href={href} rel="tag">
            <strong>{label}</strong>
            {count !== undefined && <small>{count}</small>}
            {description && <span>{description}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Shows tags as cards if most have a description, and otherwise groups them under their initials. */
export function TagIndex({
  tags,
  tagListComponent: TagList,
}: Pick<TagListProps, 'tags'> & { tagListComponent: ComponentType<TagListProps> }): ReactElement {
  // Ordered by code unit, since the server's and the browser's collations may differ.
  const sortKey = (label: string) => label.normalize('NFD').toUpperCase();
  const sorted = [...tags].sort((a, b) => (sortKey(a.label) < sortKey(b.label) ? -1 : 1));
  if (tags.filter((tag) => tag.description).length * 2 > tags.length) return <TagCards tags={sorted} />;

  const byInitial = new Map<string, TagListProps['tags'][number][]>();
  for (const tag of sorted) {
    const [initial = ''] = sortKey(tag.label);
    const group = byInitial.get(initial) ?? [];
    group.push(tag);
    byInitial.set(initial, group);
  }
  return (
    <div className="oc-tag-index">
      {Array.from(byInitial, ([initial, group]) => (
        <section key={initial}>
          <h2>{initial}</h2>
          <TagList tags={group} />
        </section>
      ))}
    </div>
  );
}
