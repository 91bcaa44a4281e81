import type { ReactElement } from 'react';
import { renderHeadings, type TocHeading } from '../page/heading-list.tsx';

export interface TOCInlineProps {
  toc?: readonly TocHeading[];
  minHeadingLevel?: number;
  maxHeadingLevel?: number;
}

export function TOCInline({ toc = [], minHeadingLevel = 2, maxHeadingLevel = 3 }: TOCInlineProps): ReactElement {
  const headings = toc.filter(({ level }) => level >= minHeadingLevel && level <= maxHeadingLevel);
  return <div className="oc-toc-inline">{renderHeadings(headings)}</div>;
}
