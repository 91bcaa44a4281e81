import { type RefObject, startTransition, useEffect, useState, useSyncExternalStore } from 'react';

const subscribe = () => () => {};

/**
 * False while a sidebar keeps its prerendered markup, which works without JavaScript. That lasts until it has hydrated
 * and is displayed, so a phone spends nothing on one that it hides. A sidebar made in the browser is interactive at once.
 */
export function useInteractive(ref: RefObject<Element | null>): boolean {
  let prerendered = false;
  // React calls the last function only for prerendered markup. Both give null, since a change would force a blocking render.
  useSyncExternalStore(
    subscribe,
    () => null,
    () => {
      prerendered = true;
      return null;
    },
  );
  const [interactive, setInteractive] = useState(!prerendered);

  useEffect(() => {
    if (interactive || !ref.current) return;
    const observer = new ResizeObserver((entries) => {
      if (entries.some(({ contentRect }) => contentRect.width > 0)) startTransition(() => setInteractive(true));
    });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [interactive, ref]);
  return interactive;
}
