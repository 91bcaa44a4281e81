import type { ReactElement } from 'react';
import { renderHeadings, type TocHeading } from '../page/heading-list.tsx';
import { classNames } from '../shared/class-names.ts';
import type { RootProps } from '../shared/props.ts';

export interface TOCInlineProps extends RootProps<'div'> {
  toc?: readonly TocHeading[];
  minHeadingLevel?: number;
  maxHeadingLevel?: number;
}

export function TOCInline({
  toc = [],
  minHeadingLevel = 2,
  maxHeadingLevel = 3,
  className,
  ...props
}: TOCInlineProps): ReactElement {
  const headings = toc.filter(({ level }) => level >= minHeadingLevel && level <= maxHeadingLevel);
  return (
    <div className={classNames('oc-toc-inline', className)} {...props}>
      {renderHeadings(headings)}
    </div>
  );
}
