import { type RefObject, useLayoutEffect } from 'react';
import { reveal } from '../shared/reveal.ts';
import { useHydrated } from '../shared/use-hydrated.ts';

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
    sidebar.scrollTop = remembered.get(name) ?? sidebar.scrollTop;
    return () => {
      if (sidebar.offsetHeight > 0) remembered.set(name, sidebar.scrollTop);
    };
  }, [ref, name]);

  // Chunks take up their room only once the page has hydrated.
  const hydrated = useHydrated();
  useLayoutEffect(() => {
    if (hydrated && currentPath && ref.current) reveal(ref.current, '[aria-current=page]');
  }, [ref, currentPath, hydrated]);
}
