import { type ComponentType, type ReactNode, type RefObject, useEffect, useState } from 'react';
import type { RowVirtualizerProps, RowWindow, VirtualRow } from './row-window.ts';

export const MOST_PLAIN_ROWS = 200;

/**
 * Returns the window onto a list of more than `limit` rows, or nothing while every row is to be rendered. The list must
 * render the second result after its rows.
 */
export function useVirtualRows(
  rows: readonly VirtualRow[],
  list: RefObject<HTMLElement | null>,
  scroller: 'list' | 'page',
  limit: number = MOST_PLAIN_ROWS,
): [view: RowWindow | undefined, virtualizer: ReactNode] {
  const wanted = rows.length > limit;
  const [loaded, setLoaded] = useState<{ RowVirtualizer: ComponentType<RowVirtualizerProps> }>();
  const [source, setSource] = useState<Parameters<RowVirtualizerProps['onChange']>[0]>();
  useEffect(() => {
    if (!wanted) return;
    import('./row-virtualizer.tsx').then(setLoaded, (error) =>
      console.warn('A long list is shown whole, because its virtualiser did not load.', error),
    );
    return () => setSource(undefined);
  }, [wanted]);

  if (!wanted || !loaded) return [undefined, null];
  const virtualizer = (
    <loaded.RowVirtualizer {...{ rows, list, scroller }} measured={Boolean(source)} onChange={setSource} />
  );
  return [source?.windowOnto(rows), virtualizer];
}
