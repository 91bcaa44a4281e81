import { useEffect, useState } from 'react';

/** The bar stays until the page has moved this far, so that it leaves no gap behind. */
const TOP_PX = 120;
/** Smaller moves are ignored, since a resting finger makes them. */
const MIN_MOVE_PX = 4;

/** True after the reader scrolls down, until they scroll up. */
export function useHideOnScroll(enabled: boolean | undefined): boolean {
  const [hidden, setHidden] = useState(false);
  useEffect(() => {
    if (!enabled) return;
    let last = scrollY;
    const onScroll = () => {
      if (scrollY > TOP_PX && Math.abs(scrollY - last) < MIN_MOVE_PX) return;
      setHidden(scrollY > TOP_PX && scrollY > last);
      last = scrollY;
    };
    addEventListener('scroll', onScroll);
    return () => removeEventListener('scroll', onScroll);
  }, [enabled]);
  return hidden && enabled === true;
}
