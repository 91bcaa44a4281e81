import type { ReactNode } from 'react';

/** A site's Root is rendered inside the app's, so there is nothing left for the original to do. */
export default function Root({ children }: { children?: ReactNode }): ReactNode {
  return children;
}
