import { useSlots } from '@octavo/layout';
import type { ReactElement } from 'react';

export default function TagsListInline({ tags }: { tags: { label: string; permalink: string }[] }): ReactElement {
  const { TagList } = useSlots();
  return <TagList tags={tags.map(({ label, permalink }) => ({ label, href: permalink }))} />;
}
