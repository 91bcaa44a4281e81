import type { ReactNode } from 'react';
import { LiveExample } from './live-example.tsx';

interface ExampleProps {
  /** The example's file below src/examples, without its extension. */
  name: string;
  /** The pixels to reserve for the running example. */
  height?: number;
  /** The example's source. */
  children?: ReactNode;
}

/** A running example above its source, for use in Markdown. */
export function Example({ name, height = 220, children }: ExampleProps) {
  return (
    <div className="example">
      <LiveExample key={name} name={name} height={height} />
      {children}
    </div>
  );
}
