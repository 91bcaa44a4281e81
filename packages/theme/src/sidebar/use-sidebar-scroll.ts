import { type RefObject, useLayoutEffect } from 'react';
import { reveal } from '../shared/reveal.ts';

const remembered = new Map<string, number>();

/** Keeps a sidebar's scroll from page to page, and moves it only to bring the current row into view. */
export function useSidebarScroll(
  ref: RefObject<HTMLElement | null>,
  currentPath: string | undefined,
  name: string | undefined,
): void {
  useLayoutEffect(() => {
    const sidebar = ref.current;
    if (!sidebar || name === undefined) return;
    const top = remembered.get(name);
    if (top !== undefined) sidebar.scrollTop = top;
    return () => {
      if (sidebar.offsetHeight > 0) remembered.set(name, sidebar.scrollTop);
    };
  }, [ref, name]);

  useLayoutEffect(() => {
    if (currentPath && ref.current) reveal(ref.current, '[aria-current=page]');
  }, [ref, currentPath]);
}
