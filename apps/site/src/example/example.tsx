import { Details } from '@octavo/theme';
import type { ReactNode } from 'react';
import { LiveExample } from './live-example.tsx';

interface ExampleProps {
  /** The example's file below src/examples, without its extension. */
  name: string;
  /** The pixels to reserve for the running example. */
  height?: number;
  /** Shows the source from the start, for a page whose text explains it. */
  open?: boolean;
  /** The example's source. */
  children?: ReactNode;
}

/** A running example above its source, for use in Markdown. */
export function Example({ name, height = 220, open, children }: ExampleProps) {
  return (
    <div className="example">
      <LiveExample key={name} name={name} height={height} />
      <Details className="example-source" summary="Source" open={open}>
        {children}
      </Details>
    </div>
  );
}
