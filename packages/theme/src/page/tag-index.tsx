import type { ComponentType, ReactElement } from 'react';
import type { TagListProps } from './tag-list.tsx';

/** Groups tags under their initials. */
export function TagIndex({
  tags,
  tagListComponent: TagList,
}: Pick<TagListProps, 'tags'> & { tagListComponent: ComponentType<TagListProps> }): ReactElement {
  const byInitial = new Map<string, TagListProps['tags'][number][]>();
  // Ordered by code unit, since the server's and the browser's collations may differ.
  const sortKey = (label: string) => label.normalize('NFD').toUpperCase();
  for (const tag of [...tags].sort((a, b) => (sortKey(a.label) < sortKey(b.label) ? -1 : 1))) {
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
