import { TOCInline, type TOCInlineProps } from '@octavo/theme';
import type { ReactElement } from 'react';

export default function TOCItems({ toc, minHeadingLevel, maxHeadingLevel, className }: TOCInlineProps): ReactElement {
  return <TOCInline {...{ toc, minHeadingLevel, maxHeadingLevel, className }} />;
}
