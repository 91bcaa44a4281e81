import { useSlots } from '@octavo/layout';
import type { ReactElement } from 'react';
import useBaseUrl from '../docusaurus/useBaseUrl.ts';

interface Props {
  item: { label: string; href?: string; description?: string; items?: unknown[] };
}

export default function DocCard({ item: { label, href = '', description, items } }: Props): ReactElement {
  const { Card } = useSlots();
  return <Card label={label} href={useBaseUrl(href)} description={description} count={items?.length} />;
}
