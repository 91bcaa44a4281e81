import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { slide } from '../shared/collapse.ts';
import type { Fold } from './rows.ts';

interface BranchProps {
  rowKey: string;
  fold: Fold | undefined;
  setFold: (key: string, fold: Fold) => void;
  children: ReactNode;
}

/** The rows of a category. It plays an opening or closing, then reports that it is done. */
export function Branch({ rowKey, fold, setFold, children }: BranchProps): ReactElement {
  const ref = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list || fold === 'open') return;
    const animation = fold === 'opening' ? slide(list, 0, list.offsetHeight) : slide(list, list.offsetHeight, 0);
    animation.onfinish = () => setFold(rowKey, fold === 'opening' ? 'open' : 'closed');
    return () => animation.cancel();
  }, [rowKey, fold, setFold]);
  return <ul ref={ref}>{children}</ul>;
}
