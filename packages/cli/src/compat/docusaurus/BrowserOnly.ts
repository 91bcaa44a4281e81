import { useHydrated } from '@octavo/layout';
import type { ReactNode } from 'react';

interface Props {
  children: () => ReactNode;
  fallback?: ReactNode;
}

export default function BrowserOnly({ children, fallback = null }: Props): ReactNode {
  const hydrated = useHydrated();
  if (typeof children !== 'function') {
    throw new Error(
      'The child of <BrowserOnly> must be a function, as in <BrowserOnly>{() => <Clock />}</BrowserOnly>.',
    );
  }
  return hydrated ? children() : fallback;
}
