import { useCallback, useEffect, useState } from 'react';
import type { SidebarEntry } from './entries.ts';
import { type Fold, type Folds, openTrail } from './rows.ts';

const remembered = new Map<string | undefined, Folds>();

/** Which categories are open. Going to another page opens those around it, and closes none. */
export function useFolds(
  items: readonly SidebarEntry[],
  currentPath: string | undefined,
  name: string | undefined,
): [folds: Folds, setFold: (key: string, fold: Fold) => void] {
  const arrive = (folds?: Folds) => ({ currentPath, folds: { ...folds, ...openTrail(items, currentPath) } });
  const [state, setState] = useState(() => arrive(remembered.get(name)));
  if (state.currentPath !== currentPath) setState(arrive(state.folds));

  useEffect(() => {
    if (name !== undefined) remembered.set(name, state.folds);
  }, [name, state.folds]);

  const setFold = useCallback(
    (key: string, fold: Fold) => setState((old) => ({ ...old, folds: { ...old.folds, [key]: fold } })),
    [],
  );
  return [state.folds, setFold];
}
